lifebreak_tests(cli USES patterns testing/fault_layer testing/pictures LIBRARIES nlohmann_json::nlohmann_json PNG::PNG)
target_compile_definitions(cli_tests PRIVATE LIFEBREAK_PROGRAM="$<TARGET_FILE:lifebreak>")
add_dependencies(cli_tests lifebreak)
