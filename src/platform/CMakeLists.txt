# Every system call. The headers here are portable, and each system implements them in a folder of its own.
if(NOT IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${lifebreak_system})
    message(FATAL_ERROR "Lifebreak has not been ported to ${CMAKE_SYSTEM_NAME}: there is no src/platform/${lifebreak_system}.")
endif()

lifebreak_module(platform)
if(WIN32)
    target_link_libraries(lifebreak_platform PRIVATE ole32 shell32 uuid)
    target_link_options(lifebreak_platform INTERFACE ${lifebreak_utf8_paths})
    # A bot's process leaves these out, and so does not load the shell's libraries at every start.
    set_source_files_properties(windows/folders.cpp windows/program_image.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    target_link_libraries(lifebreak_platform PRIVATE Iconv::Iconv)
endif()
