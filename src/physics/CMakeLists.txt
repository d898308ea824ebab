lifebreak_module(physics USES cpu gpu shared support vulkan world)
