lifebreak_module(ui/tab USES audio engines patterns recording render rules support ui/kit world)
