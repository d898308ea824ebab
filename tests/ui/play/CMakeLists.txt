if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_play USES testing/pictures testing/window)
add_dependencies(ui_play_tests lifebreak)
