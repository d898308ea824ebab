if(NOT LIFEBREAK_WINDOW)
    # The command line names this module in every build.
    add_library(lifebreak_ui_app INTERFACE)
    return()
endif()

# From the bottom up. A tab uses the shared modules, and never another tab or the app.
set(shared_modules screen kit tab gallery rule_editor view tiles match)
set(tabs explorer atlas search play arena benchmark)
foreach(module IN LISTS shared_modules tabs ITEMS app)
    add_subdirectory(${module})
endforeach()
