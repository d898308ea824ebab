lifebreak_module(gpu USES world vulkan)
