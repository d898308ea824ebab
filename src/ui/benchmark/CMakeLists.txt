lifebreak_module(ui/benchmark USES bench support ui/kit ui/screen ui/tab)
