if(NOT LIFEBREAK_WINDOW)
    return()
endif()

# Every module that has a part in the window; src/ui/activities.cpp lists those parts.
lifebreak_module(ui USES arena atlas engines patterns render LIBRARIES glfw glm::glm imgui::imgui nlohmann_json::nlohmann_json)
target_compile_definitions(lifebreak_ui PUBLIC GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)

find_path(LIFEBREAK_FONT_FOLDER Inter-Medium.otf REQUIRED DOC "The folder of the Inter typeface"
          PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter inter rsms-inter-fonts)
lifebreak_embed(lifebreak_ui embedded_fonts ${LIFEBREAK_FONT_FOLDER}
                ${LIFEBREAK_FONT_FOLDER}/Inter-Medium.otf ${LIFEBREAK_FONT_FOLDER}/Inter-SemiBold.otf)
