lifebreak_tests(session USES session testing/gpu)
