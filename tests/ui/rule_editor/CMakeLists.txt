if(NOT LIFEBREAK_WINDOW)
    return()
endif()

lifebreak_tests(ui_rule_editor USES ui/rule_editor)
