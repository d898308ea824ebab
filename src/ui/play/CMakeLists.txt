lifebreak_module(ui/play USES audio engines game platform render rules session shared support ui/kit ui/match ui/gallery ui/rule_editor ui/screen ui/tab ui/view)
