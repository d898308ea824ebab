# The first release had no library for any other system.
if(lifebreak_system STREQUAL linux)
    lifebreak_tests(api_first_release LIBRARIES lifebreak::lifebreak)
    target_include_directories(api_first_release_tests BEFORE PRIVATE ../samples/released-1)
endif()
