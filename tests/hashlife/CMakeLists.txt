lifebreak_tests(hashlife USES hashlife)
