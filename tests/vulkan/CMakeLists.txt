lifebreak_tests(vulkan USES testing/gpu)
