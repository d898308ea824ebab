if(NOT LIFEBREAK_SCRIPT_BOTS)
    return()
endif()

lifebreak_tests(arena USES arena platform/sandbox report testing/child_program)

add_dependencies(arena_tests lifebreak)
target_compile_definitions(arena_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>"
                                               LIFEBREAK_BOTS_FOLDER="${PROJECT_SOURCE_DIR}/assets/bots")
