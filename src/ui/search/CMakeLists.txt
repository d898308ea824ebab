lifebreak_module(ui/search USES patterns render rules support survey ui/kit ui/tab world)
