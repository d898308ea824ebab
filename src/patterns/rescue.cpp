#include "patterns/rescue.hpp"

#include "patterns/save_world.hpp"
#include "platform/process.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <fmt/chrono.h>

namespace lifebreak {

Rescue rescue_world(const Simulation& world) {
    const std::filesystem::path folder = user_folder(UserFolder::data).value_or(".") / "rescued";
    // If this fails, so does saving, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    // A driver's reset hits every running copy in the same second.
    const auto file =
        folder / fmt::format("{:%Y-%m-%d-%H%M%S}-{}.world", fmt::gmtime(std::time(nullptr)), platform::process_id());
    save_world(world, file.string());
    return {file, world.generation()};
}

std::string to_string(const Rescue& rescue) {
    return fmt::format("The world at generation {} was saved as {}", with_commas(rescue.generation),
                       rescue.file.string());
}

} // namespace lifebreak
