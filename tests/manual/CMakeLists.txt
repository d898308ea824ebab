add_test(NAME manual_links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-links ${PROJECT_SOURCE_DIR})

if(LIFEBREAK_WINDOW AND LIFEBREAK_SCRIPT_BOTS)
    add_test(NAME manual_commands
             COMMAND xvfb-run --auto-servernum ${CMAKE_CURRENT_SOURCE_DIR}/check-commands ${PROJECT_SOURCE_DIR} $<TARGET_FILE:lifebreak>)
    # One command opens a file of Golly's package.
    set_tests_properties(manual_commands PROPERTIES LABELS debian)
endif()
