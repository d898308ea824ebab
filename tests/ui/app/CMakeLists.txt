if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_app USES ui/app testing/fault_layer testing/window)
add_dependencies(ui_app_tests lifebreak)
