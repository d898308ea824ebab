if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_explorer USES testing/window)
add_dependencies(ui_explorer_tests lifebreak)
