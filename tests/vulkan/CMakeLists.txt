lifebreak_tests(vulkan USES gpu_testing)
