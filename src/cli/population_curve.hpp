#pragma once

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "world/simulation.hpp"

namespace lifebreak {

/// A run's population and box at some of its generations. CSV rows are printed as they come.
class PopulationCurve {
public:
    explicit PopulationCurve(OutputStyle style) : style_{style} {}

    /// Does nothing if it has that generation.
    void sample(const Simulation& world);
    /// For the other styles.
    [[nodiscard]] Json json() const;
    [[nodiscard]] Table table() const;

private:
    struct Sample {
        std::uint64_t generation;
        /// Its bounds are counted from the origin.
        Census census;
    };

    [[nodiscard]] static Table::value_type row_of(const Sample& sample);

    OutputStyle style_;
    std::vector<Sample> samples_;
};

} // namespace lifebreak
