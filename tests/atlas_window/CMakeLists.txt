if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(atlas_window USES testing/window)
add_dependencies(atlas_window_tests lifebreak)
