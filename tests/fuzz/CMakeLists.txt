add_library(lifebreak_fuzz_targets STATIC targets.cpp)
target_link_libraries(lifebreak_fuzz_targets PUBLIC lifebreak_arena)

add_executable(fuzz_tests findings_test.cpp)
target_link_libraries(fuzz_tests PRIVATE lifebreak_fuzz_targets lifebreak_testing)
target_compile_definitions(fuzz_tests PRIVATE LIFEBREAK_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_test(NAME fuzz_findings COMMAND fuzz_tests)

# Only the fuzz preset can link libFuzzer; elsewhere this is still compiled and linted.
add_library(lifebreak_fuzz_entry OBJECT entry.cpp)
target_link_libraries(lifebreak_fuzz_entry PUBLIC lifebreak_fuzz_targets)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=fuzzer")
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE lifebreak_fuzz_entry)
    target_link_options(fuzzer PRIVATE ${lifebreak_fuzzer})
endif()
