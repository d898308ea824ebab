lifebreak_tests(atlas USES atlas gpu_testing)
