lifebreak_module(ui/kit USES drawing patterns platform render shared support ui/screen)
