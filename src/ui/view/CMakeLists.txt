lifebreak_module(ui/view USES render ui/kit ui/tab world LIBRARIES glm::glm)
