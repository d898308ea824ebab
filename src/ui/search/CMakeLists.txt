lifebreak_module(ui/search USES patterns render rules search support survey ui/kit ui/tab world)
