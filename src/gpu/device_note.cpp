#include "gpu/device_note.hpp"

#include "support/embedded.hpp"
#include "support/saved_file.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <fstream>

namespace lifebreak {
namespace {

std::string fingerprint(std::string_view text) {
    return fmt::format("{:016x}", std::hash<std::string_view>{}(text));
}

std::string fingerprint_of_shaders() {
    std::string all;
    for (const EmbeddedFile& file : embedded_files()) {
        all += file.path.starts_with("shaders/") ? fingerprint(file.contents) : "";
    }
    return fingerprint(all);
}

} // namespace

DeviceNote::DeviceNote(const std::optional<std::filesystem::path>& folder, const vulkan::DeviceInfo& device,
                       std::string_view subject) {
    static const std::string shaders = fingerprint_of_shaders();
    if (folder) {
        path_ = *folder / fingerprint(fmt::format("{} {} {} {} {}", device.name, device.driver, device.shuffle_width,
                                                  shaders, subject));
    }
}

std::optional<std::string> DeviceNote::read() const {
    std::ifstream file{path_};
    std::string line;
    std::string checksum;
    return std::getline(file, line) >> checksum && checksum == fingerprint(line) ? std::optional{line} : std::nullopt;
}

void DeviceNote::write(std::string_view line) const {
    if (path_.empty()) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(path_.parent_path(), ignored);
    try {
        save_file(path_, fmt::format("{}\n{}\n", line, fingerprint(line)));
    } catch (const RunError&) {
        // The next run works it out again.
    }
}

} // namespace lifebreak
