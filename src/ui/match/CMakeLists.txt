lifebreak_module(ui/match USES arena bot_runner game recording support ui/kit ui/tab)
