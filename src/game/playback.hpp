#pragma once

#include "game/replay.hpp"

namespace lifebreak {

/// Plays a replay's match again, a tick at a time.
class Playback {
public:
    Playback(Replay replay, MatchBackend backend);

    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] const Match& match() const { return *match_; }
    [[nodiscard]] bool finished() const { return match_->ending() || match_->ticks() == replay_.result.ticks; }
    /// The recorded players, as they stand now.
    [[nodiscard]] std::vector<PlayerResult> player_results() const;

    /// Does nothing once finished.
    void tick();
    /// Starts again with a new Match. A match cannot run backwards, so this is the only way to an earlier tick.
    void rewind();

    /// Plays the rest. Throws an InputError that says what differs, unless it comes out as recorded.
    void verify();

private:
    void apply_rule_edits();

    Replay replay_;
    MatchBackend backend_;
    std::unique_ptr<Match> match_;
};

} // namespace lifebreak
