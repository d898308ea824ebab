list(TRANSFORM tabs PREPEND ui/)
lifebreak_module(ui/app
    USES arena patterns platform support ui/kit ui/screen ui/tab world ${tabs}
    LIBRARIES nlohmann_json::nlohmann_json)
