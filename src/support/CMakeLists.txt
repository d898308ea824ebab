lifebreak_module(support USES platform)

file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*)
lifebreak_embed(lifebreak_support embedded_files ${PROJECT_SOURCE_DIR} ${files})
