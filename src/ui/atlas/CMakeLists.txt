lifebreak_module(ui/atlas USES patterns rules support ui/tab ui/tiles)
