#include "session/recovery_copy.hpp"

#include "platform/files.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <random>

namespace lifebreak {

namespace fs = std::filesystem;

RecoveryCopy::RecoveryCopy(const fs::path& root, std::string_view name)
    : file_{root / fmt::format("{:08x}", std::random_device{}()) / name} {
    const fs::path folder = file_.parent_path();
    if (std::error_code failure; !fs::create_directories(folder, failure)) {
        throw RunError(fmt::format("cannot create {}: {}", folder.string(), failure.message()));
    }
    lock_ = platform::lock_path(folder).value_or(platform::Handle{});
}

std::optional<RecoveryCopy> RecoveryCopy::claim_abandoned(const fs::path& root, std::string_view name) {
    std::optional<RecoveryCopy> latest;
    std::error_code unreadable;
    for (fs::directory_iterator entry{root, unreadable}; entry != fs::directory_iterator{};
         entry.increment(unreadable)) {
        // Its window locks a folder before putting anything in it.
        std::error_code gone;
        std::optional<platform::Handle> lock =
            entry->is_directory(gone) && !fs::is_empty(*entry, gone) ? platform::lock_path(*entry) : std::nullopt;
        if (!lock) {
            continue;
        }
        RecoveryCopy copy{entry->path() / name, std::move(*lock)};
        if (!fs::exists(copy.file(), gone) && !gone) {
            // The window was killed in its first save.
            copy.discard();
        } else if (!latest || platform::time_written(copy.file()) > platform::time_written(latest->file())) {
            latest = std::move(copy);
        }
    }
    return latest;
}

void RecoveryCopy::discard() const {
    std::error_code ignored;
    fs::remove_all(file_.parent_path(), ignored);
}

} // namespace lifebreak
