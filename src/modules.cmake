# Settings that all of the project's code is compiled with.
add_library(lifebreak_settings INTERFACE)
target_include_directories(lifebreak_settings INTERFACE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)
target_compile_options(lifebreak_settings INTERFACE ${lifebreak_warnings})
target_link_options(lifebreak_settings INTERFACE ${lifebreak_program_options})
target_link_libraries(lifebreak_settings INTERFACE fmt::fmt Threads::Threads)
if(WIN32)
    # Some libraries' headers include <windows.h>, which otherwise defines min, max and much else.
    target_compile_definitions(lifebreak_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    enable_language(RC)
    target_sources(lifebreak_settings INTERFACE
        $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/src/packaging/windows/manifest.rc>)
endif()

# A folder that is named after a system is built only for that system.
string(TOLOWER ${CMAKE_SYSTEM_NAME} lifebreak_system)
set(lifebreak_other_systems linux windows)
list(REMOVE_ITEM lifebreak_other_systems ${lifebreak_system})

# The headers in shaders/shared, which compile as both GLSL and C++.
add_library(lifebreak_shared INTERFACE)

# The files that match in the current folder and below it, but for another system's, and for folders that have a
# CMakeLists.txt of their own.
function(lifebreak_own_files result)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    file(GLOB nested_lists CONFIGURE_DEPENDS */CMakeLists.txt)
    list(TRANSFORM nested_lists REPLACE "/CMakeLists.txt$" "" OUTPUT_VARIABLE nested_folders)
    foreach(folder IN LISTS nested_folders lifebreak_other_systems)
        file(GLOB_RECURSE nested_files ${folder}/*)
        list(REMOVE_ITEM files ${nested_files})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# The targets of the modules that follow: ui/kit is lifebreak_ui_kit.
function(lifebreak_targets_of result)
    list(TRANSFORM ARGN REPLACE / _)
    list(TRANSFORM ARGN PREPEND lifebreak_)
    set(${result} ${ARGN} PARENT_SCOPE)
endfunction()

# Links `target`, which is made from the current folder, to the modules that follow. Building it then fails if one of
# the folder's files includes any other module. Include paths could not ensure that, since a header that may be included
# needs the paths of its own module's uses.
function(lifebreak_uses target scope)
    lifebreak_targets_of(used ${ARGN})
    foreach(module IN LISTS used)
        if(NOT TARGET ${module})
            message(FATAL_ERROR "${target} cannot use ${module}, which is not below it in src/CMakeLists.txt.")
        endif()
    endforeach()
    target_link_libraries(${target} ${scope} lifebreak_settings ${used})

    file(RELATIVE_PATH own ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
    set(allowed ${own} ${ARGN})
    lifebreak_own_files(files *.cpp *.hpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${target}.includes
        COMMAND ${CMAKE_COMMAND} "-Dfiles=${files}" "-Dallowed=${allowed}" -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.includes
        DEPENDS ${files} ${script} CMakeLists.txt
        COMMENT "Checking the includes of ${own}"
        VERBATIM)
    # As a part of the target itself, it would make every compilation wait for the libraries below.
    add_custom_target(${target}_includes DEPENDS ${target}.includes)
    add_dependencies(${target} ${target}_includes)
endfunction()

# Makes the current folder the library of the module `name`.
#   USES       every module that it includes
#   LIBRARIES  the outside libraries it needs
function(lifebreak_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
    lifebreak_targets_of(target ${name})
    lifebreak_own_files(sources *.cpp)
    add_library(${target} STATIC ${sources})
    lifebreak_uses(${target} PUBLIC ${module_USES})
    target_link_libraries(${target} PUBLIC ${module_LIBRARIES})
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
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${lifebreak_long_strings}")
endfunction()
