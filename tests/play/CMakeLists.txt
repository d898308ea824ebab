if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(play USES testing/window)
add_dependencies(play_tests lifebreak)
