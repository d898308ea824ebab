#pragma once

#include "ui/kit/kit.hpp"

#include <vector>

namespace lifebreak {

/// The population against the generation, over the whole of a run.
class PopulationGraph {
public:
    /// Going back in time drops what came after.
    void add(std::uint64_t generation, double population);
    void clear() { *this = {}; }

    void draw(Kit& ui, float height) const;
    /// A header, and a row for each sample.
    [[nodiscard]] std::string csv() const;

private:
    struct Sample {
        std::uint64_t generation;
        double population;
    };

    void draw_plot(Kit& ui, Box area, const Box& title) const;

    std::vector<Sample> samples_;
    /// All but the latest sample are at least this many generations apart. It doubles whenever there are too many.
    std::uint64_t spacing_ = 1;
};

} // namespace lifebreak
