# Not a test: scripts/bench-atlas builds and runs it.
add_executable(timeline_benchmark EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(timeline_benchmark PRIVATE lifebreak_engines)
set_target_properties(timeline_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
