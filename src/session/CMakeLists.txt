lifebreak_module(session USES engines hashlife patterns platform render rules support world)
