if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui USES ui testing/fault_layer testing/window)
add_dependencies(ui_tests lifebreak)
