lifebreak_module(render USES drawing gpu physics rules shared support vulkan world)
