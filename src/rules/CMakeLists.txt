lifebreak_module(rules USES support)
