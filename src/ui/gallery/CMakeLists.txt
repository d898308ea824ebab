lifebreak_module(ui/gallery USES engines files patterns platform recording render rules support ui/kit ui/tab vulkan world)
