lifebreak_module(atlas USES cpu drawing gpu patterns render rules support world)
