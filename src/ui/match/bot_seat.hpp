#pragma once

#include "arena/bot_player.hpp"
#include "ui/kit/file_dialog.hpp"

namespace lifebreak {

/// A log in a box of that height, which follows its end. `seat` names it in the report.
void draw_bot_log(Kit& ui, int seat, const std::string& log, float height);
/// Draws nothing for a single call, which the fault's sentence gives.
void draw_call_stack(Kit& ui, const std::vector<std::string>& stack);

/// The bot that holds one seat in the window: which it is, whether its file has been saved again, and its log.
class BotSeat {
public:
    BotSeat(Game game, const std::string& spec) : game_{game}, spec_{spec}, bot_{load_bot(game, spec)} {}

    [[nodiscard]] const Bot& bot() const { return bot_; }
    /// Throws an InputError, and changes nothing, if there is no such bot.
    void choose(const std::string& spec);

    /// Rows for a drop-down: the built-in bots, the files used so far, and one that opens the file dialog.
    /// Returns whether a bot was chosen. `seated` is false while a person has the seat instead.
    bool draw_choices(Kit& ui, bool seated = true);
    /// Call it outside the drop-down. Returns whether a bot was chosen.
    bool draw_dialog(Kit& ui);
    /// Call it once a frame. Returns whether the file now holds something else.
    bool reload_if_saved(Kit& ui);
    /// Draws the bot's fault, its use of the budget and the end of its log, in a box of that height. `seat` names it in
    /// the report.
    void draw_log(Kit& ui, int seat, float height) const;

    /// Dismisses the last player, and returns what makes the next on any thread.
    [[nodiscard]] std::function<std::unique_ptr<Player>()> next_player(const MatchSettings& settings, int seat);
    /// Dismisses the player, so that nothing waits for a bot that hangs.
    void dismiss() { monitor_->dismiss(); }

private:
    /// Like `choose`, but keeps an error to show in the panel, since drawing must not throw.
    bool try_to_choose(const std::string& spec);

    Game game_;
    std::string spec_;
    Bot bot_;
    std::vector<std::string> files_;
    std::filesystem::file_time_type saved_at_;
    std::string problem_;
    std::optional<FileDialog> dialog_;
    std::shared_ptr<BotMonitor> monitor_ = std::make_shared<BotMonitor>();
};

} // namespace lifebreak
