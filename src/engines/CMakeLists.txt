lifebreak_module(engines USES cpu gpu physics rules shared support vulkan world)
