if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_test_library(testing/window USES cpu patterns testing LIBRARIES X11::X11)
target_compile_definitions(lifebreak_testing_window PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
# Xlib's macros, such as None, must not reach GoogleTest.
set_target_properties(lifebreak_testing_window PROPERTIES UNITY_BUILD OFF)
