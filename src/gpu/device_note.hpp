#pragma once

#include "vulkan/instance.hpp"

#include <filesystem>
#include <optional>

namespace lifebreak {

/// A line of text about a device that is kept between runs. A new driver or a change to any shader starts afresh. It
/// can always be worked out again, so a file that is damaged or cannot be written is no error.
class DeviceNote {
public:
    /// Without a folder nothing is kept.
    DeviceNote(const std::optional<std::filesystem::path>& folder, const vulkan::DeviceInfo& device,
               std::string_view subject);

    [[nodiscard]] std::optional<std::string> read() const;
    void write(std::string_view line) const;

private:
    std::filesystem::path path_;
};

} // namespace lifebreak
