#pragma once

#include <utility>

namespace lifebreak::platform {

/// Owns something that the system has opened, such as a file or the end of a pipe, and closes it.
class Handle {
public:
    Handle() = default;
    explicit Handle(int number) : number_{number} {}
    Handle(Handle&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Handle();

    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    /// The system's number for it, which means nothing outside this module.
    [[nodiscard]] int get() const { return number_; }

private:
    int number_ = -1;
};

} // namespace lifebreak::platform
