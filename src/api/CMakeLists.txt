# What outside projects link. It is shared, so that it carries the modules and their libraries inside it.
lifebreak_own_files(sources *.cpp)
add_library(lifebreak_library SHARED ${sources})
add_library(lifebreak::lifebreak ALIAS lifebreak_library)
target_include_directories(lifebreak_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(lifebreak_library PUBLIC cxx_std_20)
lifebreak_uses(lifebreak_library PRIVATE engines patterns survey world)
# Only the public headers are a promise, so nothing else can be linked against.
target_link_options(lifebreak_library PRIVATE ${lifebreak_hide_linked_libraries})
set_target_properties(lifebreak_library PROPERTIES
    OUTPUT_NAME lifebreak EXPORT_NAME lifebreak VERSION ${PROJECT_VERSION} SOVERSION 1)
if(MSVC)
    # Its debugging file would otherwise have the same name as the program's.
    set_target_properties(lifebreak_library PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON PREFIX lib)
endif()
