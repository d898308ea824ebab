# Not a test: scripts/bench-atlas builds and runs it.
add_executable(timeline_benchmark EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(timeline_benchmark PRIVATE lifebreak_engines)
