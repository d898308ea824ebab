lifebreak_tests(engines USES engines)
