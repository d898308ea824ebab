if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_module(window_testing USES testing LIBRARIES X11::X11)
target_compile_definitions(lifebreak_window_testing PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
# Xlib's macros, such as None, must not reach GoogleTest.
set_target_properties(lifebreak_window_testing PROPERTIES UNITY_BUILD OFF)
