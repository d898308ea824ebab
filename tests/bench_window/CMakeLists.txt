if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(bench_window USES testing/window)
add_dependencies(bench_window_tests lifebreak)
