#pragma once

#include "platform/handle.hpp"
#include "world/simulation.hpp"

#include <filesystem>

namespace lifebreak {

/// A snapshot of a world with unsaved drawing, which outlasts a window that is killed. Each lies in a folder of its
/// own, and the lock on that folder tells other windows that it is in use.
class RecoveryCopy {
public:
    /// Makes a new folder in `root`.
    explicit RecoveryCopy(const std::filesystem::path& root);
    /// The latest copy in `root` that no running window has.
    [[nodiscard]] static std::optional<RecoveryCopy> claim_abandoned(const std::filesystem::path& root);

    [[nodiscard]] std::filesystem::path file() const { return folder_ / "drawing.world"; }
    void save(const Simulation& world) const;
    void discard() const;

private:
    RecoveryCopy(std::filesystem::path folder, platform::Handle lock)
        : folder_{std::move(folder)}, lock_{std::move(lock)} {}

    std::filesystem::path folder_;
    platform::Handle lock_;
};

} // namespace lifebreak
