#include "game/playback.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {

Playback::Playback(Replay replay, MatchBackend backend) : replay_{std::move(replay)}, backend_{std::move(backend)} {
    rewind();
}

void Playback::rewind() {
    match_ = start_match(replay_.settings, backend_);
    apply_rule_edits();
}

std::vector<PlayerResult> Playback::player_results() const {
    std::vector<PlayerResult> players = replay_.result.players;
    for (int side = 0; side < std::ssize(players); ++side) {
        players[side].standing = match_->standing(side);
    }
    return players;
}

void Playback::tick() {
    if (finished()) {
        return;
    }
    Inputs inputs{};
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) {
        const auto& changes = replay_.log.inputs[seat];
        const auto later = std::ranges::upper_bound(changes, match_->ticks(), {}, &MatchLog::InputChange::tick);
        inputs[seat] = later == changes.begin() ? 0 : std::prev(later)->value;
    }
    match_->tick(inputs);
    apply_rule_edits();
}

void Playback::apply_rule_edits() {
    const auto& edits = replay_.log.rule_edits;
    for (auto next = match_->log().rule_edits.size(); next < edits.size() && edits[next].tick == match_->ticks();
         ++next) {
        match_->set_rule(edits[next].rule);
    }
}

void Playback::verify() {
    while (!finished()) {
        tick();
    }
    const MatchResult& recorded = replay_.result;
    MatchResult played = result_of(*match_, {});
    played.players = player_results();
    if (played.hash != recorded.hash) {
        throw InputError(fmt::format("the replay is damaged: it plays to hash {} at tick {}, but records {} at tick {}",
                                     hash_text(played.hash), played.ticks, hash_text(recorded.hash), recorded.ticks));
    }
    if (played != recorded) {
        throw InputError("the replay is damaged: its recorded scores or ending are not those of its match");
    }
}

} // namespace lifebreak
