lifebreak_tests(atlas USES atlas testing/gpu)
