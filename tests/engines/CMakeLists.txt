lifebreak_tests(engines USES engines testing/gpu)
