lifebreak_module(survey USES cpu files gpu json patterns platform rules shared support vulkan world)

# A search spends most of its time in these short loops.
target_compile_options(lifebreak_survey PRIVATE ${lifebreak_optimise_loops})
