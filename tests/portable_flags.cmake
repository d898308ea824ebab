# Fails if a CMake file under `root` spells one of GCC's flags, which Visual Studio would refuse.
cmake_minimum_required(VERSION 3.24)

file(GLOB_RECURSE files ${root}/src/*.cmake ${root}/src/CMakeLists.txt ${root}/tests/CMakeLists.txt)
file(GLOB finders ${root}/third_party/*.cmake)
list(REMOVE_ITEM files ${root}/src/compiler_flags.cmake)
foreach(file IN LISTS files finders ITEMS ${root}/CMakeLists.txt)
    file(STRINGS ${file} lines REGEX "^([^#]*[ (:\"])?(-[OWfgm][0-9a-z]|-[sw][ )]|LINKER:)")
    foreach(line IN LISTS lines)
        message(SEND_ERROR "${file} has a flag that belongs in src/compiler_flags.cmake: ${line}")
    endforeach()
endforeach()
