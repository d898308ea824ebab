# The loader is opened at run time, so the headless commands start on a machine that has none.
lifebreak_module(vulkan USES support LIBRARIES Vulkan::Headers shaderc::shaderc ${CMAKE_DL_LIBS})
target_compile_definitions(lifebreak_vulkan PUBLIC VULKAN_HPP_NO_CONSTRUCTORS VULKAN_HPP_NO_SPACESHIP_OPERATOR
                                                   VULKAN_HPP_NO_SETTERS VULKAN_HPP_NO_SMART_HANDLE)
# Vulkan-Hpp takes seconds to read, so it is read once in every kind of build.
set_target_properties(lifebreak_vulkan PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
