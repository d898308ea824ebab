#pragma once

#include "game/match.hpp"

#include <string_view>

namespace lifebreak {

constexpr int territory_side = 100;
constexpr std::uint64_t territory_rounds = 5'000;

/// A seat's input in Territory. Replays depend on the order.
enum class Move { stay, up, down, left, right };

/// Any word but the four directions is `stay`.
[[nodiscard]] Move move_named(std::string_view direction);

/// A seat's inputs as one letter a round (`.udlr`), up to its last change. Nearly every round has one.
[[nodiscard]] std::string moves_text(const std::vector<MatchLog::InputChange>& changes);
/// Throws an InputError for any other letter.
[[nodiscard]] std::vector<MatchLog::InputChange> parse_moves(std::string_view text);

/// Two blind walkers claim the cells that they enter. A tick is a round, in which each moves once.
class TerritoryMatch final : public Match {
public:
    struct Walker {
        Point place;
        std::uint64_t cells = 0;
        /// Whether its last move took it anywhere.
        bool moved = false;
        /// Its moves into the edge or the other's land, and onto its own land.
        std::uint64_t blocked = 0;
        std::uint64_t wasted = 0;
    };
    struct Cell {
        static constexpr std::int8_t nobody = -1;
        std::int8_t owner = nobody;
        /// The round in which it was claimed.
        std::uint16_t since = 0;

        /// From 0 to 1. Land darkens with age, which shows the way that its owner took.
        [[nodiscard]] float brightness_in(std::uint64_t round) const;
    };

    explicit TerritoryMatch(const MatchSettings& settings);

    [[nodiscard]] Standing standing(int side) const override { return {.score = walkers_.at(side).cells}; }
    [[nodiscard]] const Walker& walker(int seat) const { return walkers_.at(seat); }
    /// Whether that place is off the field or the other seat's.
    [[nodiscard]] bool blocks(int seat, Point place) const;
    /// The whole field, row by row from the top.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

private:
    std::optional<Ending> advance(const Inputs& inputs) override;
    void add_state(StateHash& hash) const override;

    bool enter(int seat, Point place);

    std::array<Walker, max_seats> walkers_;
    /// The cells that each walker had at its last event.
    std::array<std::uint64_t, max_seats> cells_told_{};
    std::vector<Cell> cells_;
};

} // namespace lifebreak
