lifebreak_module(game USES cpu files json patterns physics rules shared support world)

# Fused multiply-adds would make the built-in bots play differently on different processors.
target_compile_options(lifebreak_game PRIVATE ${lifebreak_exact_floats})
