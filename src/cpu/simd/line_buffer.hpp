#pragma once

#include "cpu/simd/tiling.hpp"

#include <memory>
#include <vector>

namespace lifebreak {

/// Zeroed values that start at a cache line.
template <typename Value>
class LineBuffer {
public:
    explicit LineBuffer(std::size_t count) : storage_(count + line_bytes / sizeof(Value)) {}

    [[nodiscard]] Value* data() {
        void* start = storage_.data();
        std::size_t room = line_bytes;
        return static_cast<Value*>(std::align(line_bytes, 0, start, room));
    }

private:
    std::vector<Value> storage_;
};

} // namespace lifebreak
