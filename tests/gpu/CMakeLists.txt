lifebreak_tests(gpu USES gpu_testing NO_DEFAULT_RUN)

add_test(NAME gpu COMMAND gpu_tests --gtest_filter=-*AnySubgroup*)
# Suites with AnySubgroup in their name run at each subgroup width that lavapipe can have.
foreach(width 4 8 16)
    math(EXPR bits "32 * ${width}")
    add_test(NAME gpu_subgroups_of_${width} COMMAND gpu_tests --gtest_filter=*AnySubgroup*)
    set_tests_properties(gpu_subgroups_of_${width} PROPERTIES ENVIRONMENT LP_NATIVE_VECTOR_WIDTH=${bits})
endforeach()
