#pragma once

#include "game/best_scores.hpp"
#include "ui/match/live_match.hpp"
#include "ui/play/seats.hpp"
#include "ui/tab/shell.hpp"

namespace lifebreak {

/// The state of the Play tab and all that can be done to it. The panel and the views draw this and call it.
class PlaySession {
public:
    /// `on_frame` is as for MatchHost.
    PlaySession(Shell& shell, std::function<void(const Match&)> on_frame);
    ~PlaySession() { seats_.dismiss_bots(); }

    /// The settings of the match that is set up, whose first frame may be yet to come.
    [[nodiscard]] const MatchSettings& settings() const { return settings_; }
    [[nodiscard]] const LiveMatch& match() const { return match_; }
    [[nodiscard]] const MatchFrame* frame() const { return match_.frame(); }
    /// What has happened in the match since the frame before.
    [[nodiscard]] const std::vector<GameEvent>& events() const { return events_; }
    [[nodiscard]] int speed_percent() const { return speed_percent_; }
    [[nodiscard]] ReplayRecorder& recorder() { return match_.recorder(); }
    [[nodiscard]] Seats& seats() { return seats_; }
    [[nodiscard]] std::optional<BestScore> best_for(const MatchSettings& settings) const;
    /// Whether the match that has just ended set a record.
    [[nodiscard]] bool new_record() const { return new_record_; }
    /// The levels that were saved, and those that have been played since the window opened.
    [[nodiscard]] const std::vector<Level>& own_levels() const { return own_levels_; }
    /// The built-in level after this one, or null.
    [[nodiscard]] const Level* next_level() const;

    /// Call it once a frame. It lets time pass, and collects what the match has come to.
    void update(Kit& ui);

    /// Each sets a new match up, paused. Bad settings become a notice, and change nothing.
    void set_up(const MatchSettings& settings);
    void choose_game(Game game);
    void choose_level(Level level);
    void watch(Replay replay);
    /// Shows a replay of the match so far.
    void watch_again();
    /// Call it after a change of the seats. A match under way goes on, and sets no record.
    void reseat();
    /// Starts the match again with a new seed; a replay goes back to its beginning.
    void restart();

    /// What Space does: start, pause, go on, or move on from a finished match.
    void proceed();
    void resume() { match_.resume(); }
    void pause() { match_.pause(); }
    void tick_once();
    void seek(std::uint64_t tick) { match_.seek(tick); }
    void set_speed_percent(int percent) { speed_percent_ = percent; }
    void set_rule(const Rule& rule);
    void save_replay();
    void save_level();

private:
    void record_score();
    void list_level(const Level& level);

    Shell& shell_;
    MatchSettings settings_;
    /// Each game as it was last set up.
    std::map<Game, MatchSettings> earlier_settings_;
    std::vector<Level> own_levels_;
    Seats seats_;
    std::optional<std::filesystem::path> data_folder_;
    /// Empty if the scores cannot be kept.
    std::optional<BestScores> best_scores_;
    std::vector<GameEvent> events_;
    int speed_percent_ = 100;
    /// A person has played the whole match at full speed.
    bool eligible_for_record_ = false;
    bool new_record_ = false;
    /// Declared last and so destroyed first, because its thread uses the members above.
    LiveMatch match_;
};

} // namespace lifebreak
