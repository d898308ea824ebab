#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a World tells of its patterns. The fields are those that `lifebreak census` and `lifebreak identify` print.
namespace lifebreak {

/// One kind of still life, oscillator or spaceship.
struct ObjectCount {
    /// As in "xq4_153".
    std::string apgcode;
    /// As in "glider". Empty if it has none.
    std::string name;
    std::uint64_t count = 0;
};

struct ObjectCensus {
    /// The commonest first.
    std::vector<ObjectCount> objects;
    /// The cells that are in no object, since they do not repeat yet.
    std::uint64_t unsettled_cells = 0;
};

/// What a pattern turns out to be when it is left alone on the open plane.
struct PatternIdentity {
    /// "still life", "oscillator", "spaceship", "gun", "puffer", "methuselah", "ash", "dies" or "unknown".
    std::string kind;
    /// 0 for none.
    std::uint64_t period = 0;
    /// How far it moves in a period.
    std::int64_t dx = 0;
    std::int64_t dy = 0;
    /// These two may be empty.
    std::string apgcode;
    std::string name;
    /// The generations until it has died or settled, unless it repeats from the start or does neither.
    std::optional<std::uint64_t> lifespan;
    /// What it settles into, the commonest first.
    std::vector<ObjectCount> objects;
    /// A sentence, as in "It is an oscillator of period 3."
    std::string description;
};

} // namespace lifebreak
