lifebreak_module(testing USES cpu LIBRARIES GTest::gmock)
