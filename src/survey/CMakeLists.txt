lifebreak_module(survey USES cpu patterns rules shared support world)

# A search spends most of its time in these short loops.
target_compile_options(lifebreak_survey PRIVATE ${lifebreak_optimise_loops})
