if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_benchmark USES testing/window)
add_dependencies(ui_benchmark_tests lifebreak)
