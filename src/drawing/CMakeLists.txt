lifebreak_module(drawing USES support world LIBRARIES Freetype::Freetype)

cmake_path(GET LIFEBREAK_FONT_REGULAR PARENT_PATH font_folder)
lifebreak_embed(lifebreak_drawing embedded_fonts ${font_folder} ${LIFEBREAK_FONT_REGULAR} ${LIFEBREAK_FONT_BOLD})
