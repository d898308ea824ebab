lifebreak_module(ui/explorer
    USES atlas patterns render rules session support survey ui/kit ui/rule_editor ui/screen ui/tab
        ui/tiles ui/view world)
