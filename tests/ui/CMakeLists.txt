if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui USES ui fault_layer window_testing)
add_dependencies(ui_tests lifebreak)
