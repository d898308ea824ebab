lifebreak_tests(support USES support)
