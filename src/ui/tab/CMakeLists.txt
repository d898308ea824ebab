lifebreak_module(ui/tab USES engines patterns recording render rules support ui/kit world)
