lifebreak_module(ui/kit USES drawing files patterns platform platform/desktop platform/fonts render shared support ui/screen)
