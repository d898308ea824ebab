# The system calls that a bot's own process makes.
lifebreak_own_files(sources *.cpp)
if(NOT LIFEBREAK_SCRIPT_BOTS)
    list(FILTER sources EXCLUDE REGEX "/confinement\\.cpp$")
endif()

add_library(lifebreak_platform_sandbox STATIC ${sources})
lifebreak_uses(lifebreak_platform_sandbox PUBLIC platform)
target_link_libraries(lifebreak_platform_sandbox PRIVATE $<TARGET_NAME_IF_EXISTS:seccomp::seccomp>)
# A sanitizer's runtime cannot live within a bot's limits on memory and system calls.
target_compile_options(lifebreak_platform_sandbox PRIVATE ${lifebreak_no_sanitizer})
