lifebreak_module(ui/view USES render rules ui/kit ui/tab world LIBRARIES glm::glm)
