lifebreak_test_library(testing/pictures USES testing LIBRARIES GIF::GIF PNG::PNG)
