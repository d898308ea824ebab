if(NOT LIFEBREAK_WINDOW OR NOT LIFEBREAK_SCRIPT_BOTS)
    return()
endif()

lifebreak_tests(ui_arena USES testing/window)
add_dependencies(ui_arena_tests lifebreak)
target_compile_definitions(ui_arena_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
