lifebreak_module(ui/tiles USES atlas patterns render rules support ui/kit ui/tab world)
