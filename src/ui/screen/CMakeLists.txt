lifebreak_module(ui/screen USES render shared support vulkan world LIBRARIES glfw imgui::imgui)
target_compile_definitions(lifebreak_ui_screen PUBLIC GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)
# GLFW declares its Vulkan functions only if Vulkan's header came first, and a unity build includes GLFW's just once.
target_compile_definitions(lifebreak_ui_screen PRIVATE GLFW_INCLUDE_VULKAN)
