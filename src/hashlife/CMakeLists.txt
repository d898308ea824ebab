lifebreak_module(hashlife USES cpu rules support world)
