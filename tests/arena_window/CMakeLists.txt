if(NOT LIFEBREAK_WINDOW OR NOT LIFEBREAK_SCRIPT_BOTS)
    return()
endif()

lifebreak_tests(arena_window USES testing/window)
add_dependencies(arena_window_tests lifebreak)
target_compile_definitions(arena_window_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
