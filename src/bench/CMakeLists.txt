lifebreak_module(bench USES drawing engines game patterns platform rules support world)
target_compile_definitions(lifebreak_bench PRIVATE LIFEBREAK_VERSION="${PROJECT_VERSION}")
