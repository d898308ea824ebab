# A line for each layer, from the bottom up. A module can only use those that come before it.
# The library's modules come first, so that it can be built without the rest.
set(modules
    platform
    support
    files rules
    world vulkan
    cpu gpu
    hashlife physics patterns
    engines survey
    api)
if(lifebreak_builds_program)
    list(APPEND modules
        json drawing platform/desktop platform/fonts platform/sandbox
        game render bot_runner search
        arena atlas audio bench recording session
        report
        ui
        cli packaging)
endif()
foreach(module IN LISTS modules)
    add_subdirectory(${module})
endforeach()
