lifebreak_module(ui/play USES engines game platform render rules shared support ui/match ui/gallery ui/rule_editor ui/screen ui/tab ui/view)
