# Every folder with a CMakeLists.txt is a module; docs/architecture.md shows how they depend on each other.
file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(module IN LISTS modules)
    cmake_path(GET module PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
