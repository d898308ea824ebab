lifebreak_module(gpu USES rules shared support vulkan world)
