if(NOT LIFEBREAK_WINDOW)
    return()
endif()

find_package(X11 REQUIRED)
lifebreak_module(window_testing USES testing LIBRARIES X11::X11)
target_compile_definitions(lifebreak_window_testing PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
