lifebreak_tests(cpu USES cpu)
