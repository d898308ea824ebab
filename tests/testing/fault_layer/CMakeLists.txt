# A Vulkan layer that makes the driver fail on request, and the class through which tests use it.
add_library(fault_layer MODULE layer.cpp miscompile.cpp)
target_link_libraries(fault_layer PRIVATE lifebreak_settings Vulkan::Headers)
file(GENERATE OUTPUT manifest/fault_layer.json CONTENT [[{
  "file_format_version": "1.1.0",
  "layer": {
    "name": "VK_LAYER_LIFEBREAK_faults", "type": "GLOBAL", "library_path": "$<TARGET_FILE:fault_layer>",
    "api_version": "1.3.0", "implementation_version": "1", "description": "Fails on request"
  }
}]])

add_library(lifebreak_testing_fault_layer INTERFACE)
target_compile_definitions(lifebreak_testing_fault_layer INTERFACE LIFEBREAK_LAYER_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/manifest")
add_dependencies(lifebreak_testing_fault_layer fault_layer)
