if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(bench_window USES window_testing)
add_dependencies(bench_window_tests lifebreak)
