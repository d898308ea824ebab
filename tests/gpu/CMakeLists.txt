lifebreak_tests(gpu USES testing/gpu NO_DEFAULT_RUN)
lifebreak_test_at_every_subgroup_width(gpu)
