lifebreak_module(testing USES cpu patterns LIBRARIES GTest::gmock)
