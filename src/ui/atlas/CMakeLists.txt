lifebreak_module(ui/atlas USES rules support ui/tab ui/tiles)
