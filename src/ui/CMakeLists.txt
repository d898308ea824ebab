if(NOT LIFEBREAK_WINDOW)
    return()
endif()

# Every module that has a part in the window; src/ui/activities.cpp lists those parts.
lifebreak_module(ui USES arena atlas bench drawing engines patterns render LIBRARIES glfw glm::glm imgui::imgui nlohmann_json::nlohmann_json)
target_compile_definitions(lifebreak_ui PUBLIC GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)
