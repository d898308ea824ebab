file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifebreak ${sources})
lifebreak_expose_headers(lifebreak cli ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(lifebreak PRIVATE lifebreak_arena lifebreak_atlas lifebreak_bench lifebreak_engines lifebreak_patterns CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(lifebreak PRIVATE LIFEBREAK_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 takes half as long to compile this way.
target_compile_options(lifebreak PRIVATE -O1)
set_target_properties(lifebreak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

target_compile_definitions(lifebreak PRIVATE LIFEBREAK_WINDOW=$<BOOL:${LIFEBREAK_WINDOW}>)
if(LIFEBREAK_WINDOW)
    target_link_libraries(lifebreak PRIVATE lifebreak_ui)
endif()
