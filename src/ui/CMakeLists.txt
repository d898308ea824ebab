if(NOT LIFEBREAK_WINDOW)
    # The command line names this module in every build.
    add_library(lifebreak_ui INTERFACE)
    return()
endif()

lifebreak_module(ui USES arena atlas bench bot_runner drawing engines files game patterns platform render rules shared support vulkan world LIBRARIES glfw glm::glm imgui::imgui nlohmann_json::nlohmann_json)
target_compile_definitions(lifebreak_ui PUBLIC GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)
