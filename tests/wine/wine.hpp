#pragma once

#include "testing/process.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

namespace lifebreak {

/// No single code page has all its letters, and a shell would split it.
constexpr std::string_view awkward_name = "Игры 日本語 & co";

inline std::string required_variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr) {
        throw std::runtime_error(std::string{name} + " is not set. scripts/test-windows runs these tests.");
    }
    return value;
}

inline std::string windows_program() {
    return required_variable("LIFEBREAK_WINDOWS_PROGRAM");
}

/// Wine shows Linux's files as drive Z.
inline std::string windows_path(std::string path) {
    std::ranges::replace(path, '/', '\\');
    return "Z:" + path;
}

} // namespace lifebreak
