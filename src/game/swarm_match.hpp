#pragma once

#include "game/match.hpp"

namespace lifebreak {

/// Two teams of balls wrap around the torus and eat it. The balls and cells stay where the engine keeps them.
class SwarmMatch final : public Match {
public:
    SwarmMatch(const MatchSettings& settings, const MatchBackend& backend);

    [[nodiscard]] Standing standing(int side) const override { return {.score = scores_.at(side)}; }
    [[nodiscard]] const Simulation& world() const { return world_; }
    [[nodiscard]] const Collisions& collisions() const { return *collisions_; }

private:
    std::optional<Ending> advance(const Inputs& inputs) override;
    void change_rule(const Rule& rule) override { world_.set_rule(rule); }
    void add_state(StateHash& hash) const override;

    Simulation world_;
    std::unique_ptr<Collisions> collisions_;
    std::array<std::uint64_t, max_seats> scores_{};
};

} // namespace lifebreak
