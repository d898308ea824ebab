list(TRANSFORM tabs PREPEND ui/)
lifebreak_module(ui/app
    USES arena audio patterns platform support ui/kit ui/screen ui/tab world ${tabs}
    LIBRARIES nlohmann_json::nlohmann_json SDL2::SDL2)
