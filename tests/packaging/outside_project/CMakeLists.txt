cmake_minimum_required(VERSION 3.24)
project(outside_project LANGUAGES CXX)

if(LIFEBREAK_REPOSITORY)
    include(FetchContent)
    FetchContent_Declare(lifebreak GIT_REPOSITORY ${LIFEBREAK_REPOSITORY} GIT_TAG ${LIFEBREAK_COMMIT})
    FetchContent_MakeAvailable(lifebreak)
else()
    find_package(lifebreak 0.1 REQUIRED)
endif()

add_executable(glider_gun main.cpp)
target_link_libraries(glider_gun PRIVATE lifebreak::lifebreak)
