#include "game/match.hpp"

#include "game/campaign_match.hpp"
#include "game/front_match.hpp"
#include "game/swarm_match.hpp"
#include "game/territory_match.hpp"

#include <tuple>

namespace lifebreak {

Match::Match(MatchSettings settings, const Ruleset& ruleset) : settings_{std::move(settings)}, ruleset_{ruleset} {
    check_settings(settings_);
    if (settings_.tick_limit == 0) {
        ending_ = Ending{.reason = "ticks"};
    }
}

std::uint64_t Match::hash() const {
    StateHash hash;
    hash.add(ruleset_.hash_tag, settings_.seed, ticks_);
    for (int side = 0; side < side_count(settings_.game); ++side) {
        hash.add(standing(side).score, standing(side).lives.value_or(0));
    }
    add_state(hash);
    return hash.value();
}

void Match::tick(const Inputs& inputs) {
    if (ending_) {
        return;
    }
    for (int seat = 0; seat < seat_count(settings_.game); ++seat) {
        auto& changes = log_.inputs[seat];
        if (inputs[seat] != (changes.empty() ? 0 : changes.back().value)) {
            changes.push_back({ticks_, inputs[seat]});
        }
    }
    ++ticks_;
    events_.clear();
    ending_ = advance(inputs);
    if (!ending_ && ticks_ == settings_.tick_limit) {
        ending_ = Ending{"ticks", leader()};
    }
    if (ending_) {
        events_.push_back(
            {ending_->winner ? GameEvent::Kind::won : GameEvent::Kind::lost, ending_->winner.value_or(0)});
    }
}

void Match::set_rule(const Rule& rule) {
    if (!ending_) {
        change_rule(rule);
        log_.rule_edits.push_back({ticks_, normalized(rule)});
    }
}

std::optional<int> Match::leader() const {
    if (side_count(settings_.game) == 1 || standing(0) == standing(1)) {
        return std::nullopt;
    }
    const auto rank = [&](int side) { return std::tuple{standing(side).lives.value_or(0), standing(side).score}; };
    return rank(0) > rank(1) ? 0 : 1;
}

std::unique_ptr<Match> start_match(const MatchSettings& settings, const MatchBackend& backend) {
    if (settings.game == Game::campaign) {
        return std::make_unique<CampaignMatch>(settings, backend);
    }
    if (settings.game == Game::front) {
        return std::make_unique<FrontMatch>(settings, backend);
    }
    if (has_paddles(settings.game)) {
        return std::make_unique<PaddleMatch>(settings, backend);
    }
    if (settings.game == Game::swarm) {
        return std::make_unique<SwarmMatch>(settings, backend);
    }
    return std::make_unique<TerritoryMatch>(settings);
}

} // namespace lifebreak
