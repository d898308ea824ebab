#include "helpers.hpp"
#include "support/text.hpp"
#include "testing/golly.hpp"

#include <fmt/format.h>

#include <map>

namespace lifebreak {
namespace {

std::uint64_t expected_population(const std::string& file, const Rule& rule) {
    const std::string text = contents_of(file);
    if (text.find("rule = LifeHistory") != std::string::npos) {
        // Golly counts the marked dead cells too, so count the odd states in what it writes.
        const std::string rle = rle_from_golly(file, "RuleLoader");
        Grid cells = parse_pattern(rle.substr(rle.find('\n')), file).cells;
        for (std::int64_t y = 0; y < cells.size().height; ++y) {
            for (int plane = 1; plane < cells.planes(); ++plane) {
                std::ranges::fill(cells.row(y, plane), 0);
            }
        }
        return census_of(cells).population;
    }
    if (text.find("#GAME Larger than Life") != std::string::npos) {
        return population_in_golly(file, "Larger than Life");
    }
    const bool macrocell = file.ends_with(".mc") || file.ends_with(".mc.gz");
    return population_in_golly(file, macrocell && rule.states() == 2 ? "HashLife" : golly_algorithm(rule));
}

/// Whether the rule that a message quotes is a table in Golly's Rules folder, or one built into Golly.
bool names_a_rule_table(std::string_view message) {
    const std::string_view name = split(split(message, '"').at(1), ':').front();
    return name == "JvN29" || name == "Nobili32" || name == "Hutton32" ||
           std::filesystem::exists(fmt::format("{}/Rules/{}.rule", golly_folder(), name));
}

/// The reason that a message gives, if it is true of the file.
std::optional<std::string> true_reason(const std::string& file, std::string_view message) {
    const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
    if (says("rule tables") && names_a_rule_table(message)) {
        return "a rule table";
    }
    if (says("one-dimensional") && contents_of(file).find("#R w") != std::string::npos) {
        return "a one-dimensional rule";
    }
    if (says("it is a script") && file.ends_with(".lua")) {
        return "a script";
    }
    if (says("zip archive") && file.ends_with(".zip")) {
        return "a zip archive";
    }
    return std::nullopt;
}

TEST(GollysCollection, EveryFileOpensWithGollysPopulationOrIsRefusedWithItsTrueReason) {
    std::map<std::string, int> outcomes;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{fmt::format("{}/Patterns", golly_folder())}) {
        if (!entry.is_regular_file()) {
            continue;
        }
        const std::string file = entry.path();
        try {
            const Simulation world = open_on_reference({file}).simulation;
            EXPECT_EQ(world.headcount().population, expected_population(file, world.rule())) << file;
            ++outcomes["opens"];
        } catch (const InputError& error) {
            const auto reason = true_reason(file, error.what());
            EXPECT_TRUE(reason) << error.what();
            ++outcomes[reason.value_or("another reason")];
        }
    }
    for (const auto& [outcome, count] : outcomes) {
        fmt::print("{:5} {}\n", count, outcome);
    }
    EXPECT_GT(outcomes["opens"], 200);
}

} // namespace
} // namespace lifebreak
