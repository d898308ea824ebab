lifebreak_module(ui/tab USES engines patterns render rules support ui/kit world)
