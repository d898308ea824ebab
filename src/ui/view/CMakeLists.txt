lifebreak_module(ui/view USES render ui/tab LIBRARIES glm::glm)
