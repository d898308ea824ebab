lifebreak_module(gpu USES world game vulkan)
