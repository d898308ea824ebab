# Stands in for the small tools that tests on Linux start, such as cat.
add_library(lifebreak_testing_child_program INTERFACE)
if(NOT WIN32)
    return()
endif()

add_executable(child_program windows/main.cpp)
target_link_libraries(child_program PRIVATE lifebreak_platform_sandbox)
target_compile_definitions(lifebreak_testing_child_program INTERFACE LIFEBREAK_CHILD_PROGRAM="$<TARGET_FILE:child_program>")
add_dependencies(lifebreak_testing_child_program child_program)
