lifebreak_tests(audio USES audio cpu game)
