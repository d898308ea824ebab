if(NOT LIFEBREAK_SCRIPT_BOTS)
    return()
endif()

lifebreak_tests(report USES report)

add_dependencies(report_tests lifebreak)
target_compile_definitions(report_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
# conda-forge has no Chromium.
set_tests_properties(report PROPERTIES LABELS debian)
