# A line for each layer, from the bottom up. A module can only use those that come before it.
set(modules
    platform
    support platform/sandbox
    files json rules
    world vulkan
    cpu gpu drawing
    physics patterns
    engines game render bot_runner
    arena atlas bench api
    ui
    cli packaging)
foreach(module IN LISTS modules)
    add_subdirectory(${module})
endforeach()
