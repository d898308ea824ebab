lifebreak_tests(world USES world)
