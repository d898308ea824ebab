# Makes the current folder the test program <name>_tests, which may include the modules listed after USES.
# It becomes one CTest test unless NO_DEFAULT_RUN leaves that to the caller.
function(lifebreak_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "NO_DEFAULT_RUN" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(TRANSFORM tests_USES PREPEND lifebreak_)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE lifebreak_testing ${tests_USES} ${tests_LIBRARIES})
    target_compile_definitions(${name}_tests PRIVATE LIFEBREAK_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
                                                     LIFEBREAK_SCRIPT_BOTS=$<BOOL:${LIFEBREAK_SCRIPT_BOTS}>)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(NOT tests_NO_DEFAULT_RUN)
        add_test(NAME ${name} COMMAND ${name}_tests)
    endif()
endfunction()

# Test code compiles in half the time at -O1, and the modules under test keep their own level.
add_compile_options(-O1)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
