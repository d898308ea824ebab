if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(atlas_window USES window_testing)
add_dependencies(atlas_window_tests lifebreak)
