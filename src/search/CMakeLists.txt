lifebreak_module(search USES cpu files gpu json patterns platform rules shared support survey vulkan world)
