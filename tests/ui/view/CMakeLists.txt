if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_view USES ui/view)
