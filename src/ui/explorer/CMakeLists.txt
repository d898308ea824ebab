lifebreak_module(ui/explorer
    USES atlas engines patterns platform recording render rules session support survey ui/gallery ui/kit ui/rule_editor ui/screen ui/tab
        ui/tiles ui/view world)
