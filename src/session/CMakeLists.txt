lifebreak_module(session USES engines hashlife patterns render rules support world)
