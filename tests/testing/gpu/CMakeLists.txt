lifebreak_test_library(testing/gpu USES testing gpu)
