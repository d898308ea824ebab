file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifebreak ${sources})
lifebreak_uses(lifebreak PRIVATE arena atlas bench bot_runner engines files game gpu json patterns physics platform platform/desktop recording render report rules search support survey ui/app world)
target_link_libraries(lifebreak PRIVATE CLI11::CLI11)
target_compile_definitions(lifebreak PRIVATE LIFEBREAK_VERSION="${PROJECT_VERSION}")
# Nothing here is hot, and CLI11 takes half as long to compile this way.
target_compile_options(lifebreak PRIVATE ${lifebreak_optimise_lightly})
set_target_properties(lifebreak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

target_compile_definitions(lifebreak PRIVATE LIFEBREAK_WINDOW=$<BOOL:${LIFEBREAK_WINDOW}>)
