lifebreak_module(ui/match USES arena bot_runner game support ui/kit ui/tab)
