# Run by lifebreak_uses: fails if one of `files` includes a header of the project from outside the `allowed` modules.
list(JOIN allowed "|" allowed_pattern)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^ *# *include *\"")
    list(FILTER includes EXCLUDE REGEX "\"(${allowed_pattern})/[^.]")
    foreach(include IN LISTS includes)
        message(SEND_ERROR "${file} has ${include}, but its CMakeLists.txt does not list that module under USES.")
    endforeach()
endforeach()
