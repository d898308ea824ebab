lifebreak_module(game USES world patterns LIBRARIES nlohmann_json::nlohmann_json)

# Fused multiply-adds would make the built-in bots play differently on different processors.
target_compile_options(lifebreak_game PRIVATE -ffp-contract=off)
