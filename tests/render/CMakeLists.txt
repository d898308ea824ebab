lifebreak_tests(render USES render gpu_testing)
