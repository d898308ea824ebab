lifebreak_module(ui/search USES patterns rules support survey ui/kit ui/tab world)
