lifebreak_module(engines USES cpu gpu hashlife physics rules shared support vulkan world)
