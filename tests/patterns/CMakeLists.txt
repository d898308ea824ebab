lifebreak_tests(patterns USES patterns)
