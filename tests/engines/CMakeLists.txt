lifebreak_tests(engines USES engines gpu_testing)
