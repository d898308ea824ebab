# The fonts that the system has.
if(NOT LIFEBREAK_WINDOW)
    return()
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB sources CONFIGURE_DEPENDS ${system}/*.cpp)
add_library(lifebreak_platform_fonts STATIC ${sources})
lifebreak_uses(lifebreak_platform_fonts PUBLIC)
target_link_libraries(lifebreak_platform_fonts PRIVATE Fontconfig::Fontconfig)
