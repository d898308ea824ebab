if(NOT LIFEBREAK_WINDOW)
    return()
endif()

# Every module that has a part in the window; src/ui/activities.cpp lists those parts.
lifebreak_module(ui USES arena atlas engines patterns render LIBRARIES glfw glm::glm imgui::imgui nlohmann_json::nlohmann_json)
target_compile_definitions(lifebreak_ui PUBLIC GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)

cmake_path(GET LIFEBREAK_FONT_REGULAR PARENT_PATH font_folder)
lifebreak_embed(lifebreak_ui embedded_fonts ${font_folder} ${LIFEBREAK_FONT_REGULAR} ${LIFEBREAK_FONT_BOLD})
