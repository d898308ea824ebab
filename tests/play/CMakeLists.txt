if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(play USES window_testing)
add_dependencies(play_tests lifebreak)
