lifebreak_module(search USES cpu files gpu json patterns platform rules shared support survey vulkan world)
target_compile_options(lifebreak_search PRIVATE ${lifebreak_optimise_loops})
