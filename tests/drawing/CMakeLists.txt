lifebreak_tests(drawing USES drawing)
