lifebreak_module(recording USES drawing game patterns platform render rules shared support survey world
                 LIBRARIES GIF::GIF PNG::PNG)
