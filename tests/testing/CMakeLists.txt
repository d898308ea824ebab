lifebreak_test_library(testing USES game LIBRARIES GTest::gmock)
