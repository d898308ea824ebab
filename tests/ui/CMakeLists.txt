if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui USES ui window_testing)
add_dependencies(ui_tests lifebreak)
