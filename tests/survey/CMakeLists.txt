lifebreak_tests(survey USES search survey testing/gpu)
