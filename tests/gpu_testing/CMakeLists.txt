lifebreak_module(gpu_testing USES testing gpu)
