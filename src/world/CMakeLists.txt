lifebreak_module(world USES rules)
lifebreak_expose_headers(lifebreak_world shared ${PROJECT_SOURCE_DIR}/shaders/shared)
