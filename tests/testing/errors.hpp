#pragma once

#include <lifebreak/error.hpp>

#include <string>

namespace lifebreak {

/// The message of the `Expected` that `action` throws, or "no error".
template <typename Expected = InputError, typename Action>
[[nodiscard]] std::string error_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const Expected& error) {
        return error.what();
    }
    return "no error";
}

} // namespace lifebreak
