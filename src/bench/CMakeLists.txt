lifebreak_module(bench USES drawing engines patterns)
target_compile_definitions(lifebreak_bench PRIVATE LIFEBREAK_VERSION="${PROJECT_VERSION}")
