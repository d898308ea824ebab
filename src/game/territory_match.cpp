#include "game/territory_match.hpp"

#include "game/seeded_random.hpp"

#include <lifebreak/error.hpp>

#include <algorithm>
#include <cmath>

namespace lifebreak {
namespace {

struct MoveInfo {
    std::string_view name;
    char letter;
    Point step;
};

/// In the order of Move.
constexpr auto every_move = std::to_array<MoveInfo>(
    {{"", '.', {0, 0}}, {"up", 'u', {0, -1}}, {"down", 'd', {0, 1}}, {"left", 'l', {-1, 0}}, {"right", 'r', {1, 0}}});

const MoveInfo& move_of_input(int input) {
    return every_move[input >= 0 && input < std::ssize(every_move) ? input : 0];
}

} // namespace

Move move_named(std::string_view direction) {
    const auto* found = std::ranges::find(every_move, direction, &MoveInfo::name);
    return found == every_move.end() ? Move::stay : static_cast<Move>(found - every_move.begin());
}

std::string moves_text(const std::vector<MatchLog::InputChange>& changes) {
    std::string text;
    for (const MatchLog::InputChange& change : changes) {
        text.resize(change.tick, text.empty() ? every_move.front().letter : text.back());
        text += move_of_input(change.value).letter;
    }
    return text;
}

std::vector<MatchLog::InputChange> parse_moves(std::string_view text) {
    check_range("the number of moves", std::ssize(text), 0, territory_rounds);
    std::vector<MatchLog::InputChange> changes;
    for (std::size_t round = 0; round < text.size(); ++round) {
        const auto* found = std::ranges::find(every_move, text[round], &MoveInfo::letter);
        if (found == every_move.end()) {
            throw InputError("move " + std::to_string(round + 1) + " is not one of the letters .udlr");
        }
        const auto input = static_cast<int>(found - every_move.begin());
        if (input != (changes.empty() ? 0 : changes.back().value)) {
            changes.push_back({round, input});
        }
    }
    return changes;
}

float TerritoryMatch::Cell::brightness_in(std::uint64_t round) const {
    // Few shades, so that neighbours can be drawn as one.
    constexpr float shades = 24;
    const auto age = static_cast<float>(round - since);
    const float brightness = 0.3F + 0.45F * (1 - age / territory_rounds) + 0.25F * std::max(1 - age / 120, 0.0F);
    return std::floor(brightness * shades) / shades;
}

TerritoryMatch::TerritoryMatch(const MatchSettings& settings)
    : Match{settings, ruleset_of(settings.game)}, cells_(territory_side * territory_side) {
    const SeededRandom random{settings.seed};
    const auto count = static_cast<int>(cells_.size());
    const int first = random.of(0).between(0, count - 1);
    const int second = (first + random.of(1).between(1, count - 1)) % count;
    enter(0, {first % territory_side, first / territory_side});
    enter(1, {second % territory_side, second / territory_side});
}

std::optional<Ending> TerritoryMatch::advance(const Inputs& inputs) {
    const int first = ticks() % 2 == 1 ? 0 : 1;
    for (const int seat : {first, 1 - first}) {
        const MoveInfo& move = move_of_input(inputs[seat]);
        Walker& walker = walkers_[seat];
        walker.moved = !move.name.empty() && enter(seat, {walker.place.x + move.step.x, walker.place.y + move.step.y});
    }
    // One note for every move would be a buzz.
    constexpr std::uint64_t rounds_between_notes = 20;
    if (const auto seat = static_cast<int>(ticks() / rounds_between_notes % 2); ticks() % rounds_between_notes == 0) {
        if (const auto gained = walkers_[seat].cells - std::exchange(cells_told_[seat], walkers_[seat].cells)) {
            events_.push_back(land_taken_by(seat, gained));
        }
    }
    return ticks() == territory_rounds ? std::optional{Ending{"moves", leader()}} : std::nullopt;
}

bool TerritoryMatch::blocks(int seat, Point place) const {
    return std::min(place.x, place.y) < 0 || std::max(place.x, place.y) >= territory_side ||
           cells_[place.y * territory_side + place.x].owner == 1 - seat;
}

bool TerritoryMatch::enter(int seat, Point place) {
    if (blocks(seat, place)) {
        ++walkers_[seat].blocked;
        return false;
    }
    Cell& cell = cells_[place.y * territory_side + place.x];
    if (cell.owner == Cell::nobody) {
        cell = {static_cast<std::int8_t>(seat), static_cast<std::uint16_t>(ticks())};
        ++walkers_[seat].cells;
    } else {
        ++walkers_[seat].wasted;
    }
    walkers_[seat].place = place;
    return true;
}

void TerritoryMatch::add_state(StateHash& hash) const {
    for (const Walker& walker : walkers_) {
        hash.add(walker.place.x, walker.place.y, walker.moved);
    }
    for (const Cell& cell : cells_) {
        hash.add(cell.owner + 1, cell.since);
    }
}

} // namespace lifebreak
