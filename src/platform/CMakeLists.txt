# Every system call. The headers here are portable, and each system implements them in a folder of its own.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
if(NOT IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${system})
    message(FATAL_ERROR "Lifebreak has not been ported to ${CMAKE_SYSTEM_NAME}: there is no src/platform/${system}.")
endif()

file(GLOB sources CONFIGURE_DEPENDS ${system}/*.cpp)
add_library(lifebreak_platform STATIC ${sources})
lifebreak_uses(lifebreak_platform PUBLIC)
target_link_libraries(lifebreak_platform PRIVATE Iconv::Iconv)
