lifebreak_module(ui/rule_editor USES patterns rules support ui/kit)
