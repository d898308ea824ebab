lifebreak_module(arena USES bot_runner files game json patterns platform rules support world)

set(runner_folder ${PROJECT_BINARY_DIR}/src/bot_runner)
lifebreak_embed(lifebreak_arena bot_runner_files ${runner_folder} $<TARGET_FILE:lifebreak-bot>)
