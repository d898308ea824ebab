if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_atlas USES testing/window)
add_dependencies(ui_atlas_tests lifebreak)
