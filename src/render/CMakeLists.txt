lifebreak_module(render USES gpu physics shared support vulkan world)
