#include "gpu/kernel_shape.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>

namespace lifebreak {

KernelShape estimate_shape(const vulkan::DeviceInfo& device, const Circuit&, Size) {
    KernelShape shape{.shuffles = device.shuffle_width > 0};
    if (const char* text = std::getenv("SHAPE")) {
        int shuffles = 0;
        std::sscanf(text, "%d,%d,%d,%d,%d", &shuffles, &shape.words, &shape.rows, &shape.generations,
                    &shape.strip_rows);
        shape.shuffles = (shuffles & 1) != 0;
        shape.pairs = shuffles > 1;
    }
    return shape;
}

std::string to_string(const KernelShape& shape) {
    return fmt::format("{} words x {} rows, {} generations, strips of {} rows, {} shuffles", shape.words, shape.rows,
                       shape.generations, shape.strip_rows, shape.shuffles ? "with" : "without");
}

} // namespace lifebreak
