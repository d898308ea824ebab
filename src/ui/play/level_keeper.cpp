#include "ui/play/level_keeper.hpp"

#include "support/saved_file.hpp"
#include "support/user_folders.hpp"

namespace lifebreak {
namespace {

constexpr std::string_view level_copy_name = "level.rle";

std::optional<std::filesystem::path> level_copies_folder() {
    const auto data = user_folder(UserFolder::data);
    return data ? std::optional{*data / "levels" / "recovery"} : std::nullopt;
}

/// A draft may have a goal or a limit that its cells already meet, with which its file would be refused.
Level made_playable(Level level) {
    const auto population = static_cast<int>(census_of(level.cells).population);
    if (level.goal.kind == Goal::Kind::reduce) {
        level.goal.amount = std::min(level.goal.amount, population - 1);
    }
    level.campaign.limit = level.campaign.limit > population ? level.campaign.limit : 0;
    return level;
}

} // namespace

std::optional<Level> LevelKeeper::take_abandoned() {
    const auto folder = level_copies_folder();
    std::optional<RecoveryCopy> found = folder ? RecoveryCopy::claim_abandoned(*folder, level_copy_name) : std::nullopt;
    if (found) {
        kept_ = load_level(found->file().string());
        copy_ = std::move(found);
    }
    return kept_;
}

void LevelKeeper::keep(const Level& level) {
    if (kept_ == level) {
        return;
    }
    kept_ = level;
    const auto folder = level_copies_folder();
    // A wall with no cells is no level, and the copy from before it was cleared is worth more.
    if (!folder || is_empty(level.cells)) {
        return;
    }
    if (!copy_) {
        copy_.emplace(*folder, level_copy_name);
    }
    save_file(copy_->file(), level_text(made_playable(level)));
}

void LevelKeeper::discard() {
    kept_.reset();
    if (const std::optional<RecoveryCopy> copy = std::exchange(copy_, std::nullopt)) {
        copy->discard();
    }
}

} // namespace lifebreak
