lifebreak_module(json USES support LIBRARIES nlohmann_json::nlohmann_json)
