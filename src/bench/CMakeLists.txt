lifebreak_module(bench USES drawing engines game patterns rules support world)
target_compile_definitions(lifebreak_bench PRIVATE LIFEBREAK_VERSION="${PROJECT_VERSION}")
