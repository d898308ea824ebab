lifebreak_module(atlas USES cpu drawing gpu patterns render rules shared support survey world)
