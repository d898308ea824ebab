lifebreak_tests(api LIBRARIES lifebreak::lifebreak)
