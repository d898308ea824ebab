lifebreak_module(atlas USES cpu gpu patterns render)
