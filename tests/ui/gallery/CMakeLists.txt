if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_gallery USES testing/window ui/gallery)
add_dependencies(ui_gallery_tests lifebreak)
