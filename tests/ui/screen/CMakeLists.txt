if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_screen USES testing/pictures testing/window)
add_dependencies(ui_screen_tests lifebreak)
# conda-forge has no window manager.
set_tests_properties(ui_screen PROPERTIES LABELS debian)
