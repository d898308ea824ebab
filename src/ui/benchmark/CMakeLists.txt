lifebreak_module(ui/benchmark USES bench platform support ui/kit ui/screen ui/tab)
