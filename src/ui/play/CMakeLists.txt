lifebreak_module(ui/play USES engines game platform render rules shared support ui/match ui/rule_editor ui/tab ui/view)
