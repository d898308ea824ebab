#include "patterns/rescue.hpp"

#include "patterns/save_world.hpp"
#include "patterns/snapshot_parts.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <fmt/chrono.h>

#include <random>

namespace lifebreak {
namespace {

Rescue rescue_into(const std::filesystem::path& folder, const Simulation& world) {
    // If this fails, so does saving, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    // A driver's reset hits every running copy in the same second.
    const std::string file =
        (folder / fmt::format("{:%Y-%m-%d-%H%M%S}-{}.world", fmt::gmtime(std::time(nullptr)), platform::process_id()))
            .string();
    try {
        save_world(world, file);
        return {file, world.generation()};
    } catch (const RunError&) {
        const std::optional<std::uint64_t> limit = platform::file_size_limit();
        if (!limit) {
            throw;
        }
        const std::vector<std::filesystem::path> parts = save_snapshot_parts(world, file, *limit);
        return {parts.front(), world.generation(), parts.size()};
    }
}

} // namespace

Rescue rescue_world(const Simulation& world) {
    try {
        return rescue_into(user_folder(UserFolder::data).value_or(".") / "rescued", world);
    } catch (const Error&) {
        // The disk that refused the user's own file is often the one with the data folder.
        std::error_code none;
        const auto folder = std::filesystem::temp_directory_path(none) /
                            fmt::format("lifebreak-rescued-{:08x}", std::random_device{}());
        try {
            return rescue_into(folder, world);
        } catch (const Error&) {
            std::filesystem::remove(folder, none);
        }
        throw;
    }
}

std::string to_string(const Rescue& rescue) {
    const std::string parts =
        rescue.parts == 1 ? "" : fmt::format("\nThat is the first of {} parts, and opens them all.", rescue.parts);
    return fmt::format("The world at generation {} was saved as {}{}", with_commas(rescue.generation),
                       rescue.file.string(), parts);
}

} // namespace lifebreak
