lifebreak_module(render USES gpu)
