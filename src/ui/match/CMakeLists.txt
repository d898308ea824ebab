lifebreak_module(ui/match USES arena audio bot_runner game platform recording support ui/kit ui/tab)
