lifebreak_tests(survey USES survey testing/gpu)
