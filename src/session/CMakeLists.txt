lifebreak_module(session USES engines patterns render rules support world)
