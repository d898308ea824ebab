# The small program that each bot runs in. It is embedded in the arena, so Lifebreak stays one file.

# A sanitizer's runtime cannot live within a bot's limits on memory and system calls.
add_compile_options(${lifebreak_no_sanitizer})
add_link_options(${lifebreak_no_sanitizer})

# What other modules use of this one is only headers: the limits, the wire format and the paths of imports.
add_library(lifebreak_bot_runner INTERFACE)
target_compile_definitions(lifebreak_bot_runner INTERFACE LIFEBREAK_SCRIPT_BOTS=$<BOOL:${LIFEBREAK_SCRIPT_BOTS}>)

add_executable(lifebreak-bot main.cpp)
lifebreak_uses(lifebreak-bot PRIVATE platform/sandbox support)
target_link_libraries(lifebreak-bot PRIVATE lifebreak_bot_runner)
# It starts twice a game, so it loads no library that it does not use.
target_link_options(lifebreak-bot PRIVATE ${lifebreak_lean_program})

if(LIFEBREAK_SCRIPT_BOTS)
    target_compile_definitions(lifebreak_bot_runner INTERFACE LIFEBREAK_QUICKJS_VERSION="${LIFEBREAK_QUICKJS_VERSION}")
    target_sources(lifebreak-bot PRIVATE heap.cpp module_loader.cpp reporter.cpp script.cpp step_meter.cpp worker.cpp)
    target_link_libraries(lifebreak-bot PRIVATE quickjs::quickjs)
    # QuickJS makes its values with macros that are written in C.
    target_compile_options(lifebreak_bot_runner INTERFACE ${lifebreak_allow_c_macros})
    lifebreak_embed(lifebreak-bot worker_scope_files ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/worker_scope.js)
endif()
