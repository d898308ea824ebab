lifebreak_module(ui/rule_editor USES patterns rules support survey ui/kit)
