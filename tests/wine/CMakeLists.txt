# Runs on Linux, where it compares the Windows program under Wine with this build's, and drives its window.
# scripts/test-windows builds that program and runs this.
if(NOT LIFEBREAK_WINDOW OR NOT LIFEBREAK_SCRIPT_BOTS)
    return()
endif()

lifebreak_tests(wine USES testing/window LIBRARIES nlohmann_json::nlohmann_json NO_DEFAULT_RUN)
add_dependencies(wine_tests lifebreak)
target_compile_definitions(wine_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
