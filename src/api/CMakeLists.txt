lifebreak_module(api USES engines patterns)

# What outside projects link: the headers in include/ and nothing else.
add_library(lifebreak_library INTERFACE)
add_library(lifebreak::lifebreak ALIAS lifebreak_library)
target_include_directories(lifebreak_library INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_features(lifebreak_library INTERFACE cxx_std_20)
target_link_libraries(lifebreak_library INTERFACE $<LINK_ONLY:lifebreak_api>)
