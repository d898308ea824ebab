foreach(part install deb fetch)
    add_test(NAME packaging_${part}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${part} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(packaging_${part} PROPERTIES LABELS packaging)
endforeach()
set_property(TEST packaging_deb APPEND PROPERTY LABELS debian)

# Built here too, so that it is compiled with warnings and linted like all other code.
add_executable(outside_program outside_project/main.cpp)
target_link_libraries(outside_program PRIVATE lifebreak::lifebreak lifebreak_settings)
