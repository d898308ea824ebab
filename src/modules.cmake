# Settings that all of the project's code is compiled with.
add_library(lifebreak_settings INTERFACE)
target_include_directories(lifebreak_settings INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(lifebreak_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
target_link_libraries(lifebreak_settings INTERFACE fmt::fmt Threads::Threads)

# Lets `target` and its users write #include "name/file.hpp" for the files in `folder`. Each folder is reached
# through a link of its own, never through src/, so including a module that was not declared fails to build.
function(lifebreak_expose_headers target name folder)
    set(root ${PROJECT_BINARY_DIR}/modules/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# Makes the current folder the library lifebreak_<name>.
#   USES       the modules it may include
#   LIBRARIES  the outside libraries it needs
function(lifebreak_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(TRANSFORM module_USES PREPEND lifebreak_)
    add_library(lifebreak_${name} STATIC ${sources})
    target_link_libraries(lifebreak_${name} PUBLIC lifebreak_settings ${module_USES} ${module_LIBRARIES})
    lifebreak_expose_headers(lifebreak_${name} ${name} ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Compiles files into `target` and defines `std::span<const EmbeddedFile> lifebreak::<function>()` to list them.
# Each file is named by its path relative to `root`.
function(lifebreak_embed target function root)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/support/embed.cmake)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -Doutput=${output} -Dfunction=${function} -Droot=${root} "-Dfiles=${ARGN}" -P ${script}
        DEPENDS ${ARGN} ${script}
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
