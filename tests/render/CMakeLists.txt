lifebreak_tests(render USES render testing/gpu)
