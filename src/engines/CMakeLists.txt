lifebreak_module(engines USES cpu gpu)
