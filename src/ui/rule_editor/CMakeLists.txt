lifebreak_module(ui/rule_editor USES patterns render rules support survey ui/kit)
