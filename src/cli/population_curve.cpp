#include "cli/population_curve.hpp"

#include "world/state_mapping.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

Table::value_type curve_columns() {
    return {"generation", "population", "x", "y", "width", "height"};
}

} // namespace

void PopulationCurve::sample(const Simulation& world) {
    if (!samples_.empty() && samples_.back().generation == world.generation()) {
        return;
    }
    Sample sample{world.generation(), with_live_population(world.headcount(), world)};
    sample.census.bounds = sample.census.bounds.moved(-world.space().origin());
    if (style_ == OutputStyle::csv) {
        print_result(as_csv(samples_.empty() ? Table{curve_columns(), row_of(sample)} : Table{row_of(sample)}));
        samples_.clear();
    }
    samples_.push_back(sample);
}

Table::value_type PopulationCurve::row_of(const Sample& sample) {
    const auto& [generation, census] = sample;
    const auto place = [box = census.bounds](std::int64_t value) { return box.empty() ? "" : std::to_string(value); };
    return {std::to_string(generation),
            census.vast_population ? fmt::format("{}", *census.vast_population) : std::to_string(census.population),
            place(census.bounds.x),
            place(census.bounds.y),
            std::to_string(census.bounds.width),
            std::to_string(census.bounds.height)};
}

Json PopulationCurve::json() const {
    Json list = Json::array();
    for (const auto& [generation, census] : samples_) {
        list.push_back(
            {{"generation", generation},
             {"population", census.vast_population ? Json(*census.vast_population) : Json(census.population)}});
    }
    return list;
}

Table PopulationCurve::table() const {
    Table rows{curve_columns()};
    std::ranges::transform(samples_, std::back_inserter(rows), row_of);
    return rows;
}

} // namespace lifebreak
