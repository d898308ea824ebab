#include "files/zip.hpp"
#include "helpers.hpp"
#include "patterns/pattern_file.hpp"
#include "testing/golly.hpp"

#include <fmt/format.h>

#include <map>

namespace lifebreak {
namespace {

std::uint64_t expected_population(const std::string& file, const Rule& rule) {
    if (contents_of(file).find("#GAME Larger than Life") != std::string::npos) {
        return population_in_golly(file, "Larger than Life");
    }
    // Lifebreak knows some of Golly's rule files by name, and runs their spellings.
    if (file.find("/Banks/") != std::string::npos) {
        return population_in_golly(file, "RuleLoader");
    }
    const bool macrocell = file.ends_with(".mc") || file.ends_with(".mc.gz");
    const std::string algorithm = golly_algorithm(rule);
    return population_in_golly(file, macrocell && algorithm == "QuickLife" ? "HashLife" : algorithm);
}

/// bgolly opens no archives. This puts the pattern and any rules where `population_in_golly` finds them.
std::string unpacked_for_golly(const std::string& archive, const ScratchFolder& folder) {
    const PatternFile file = scan_pattern_file(archive);
    for (const std::string& path : file.archive->paths()) {
        if (path.ends_with(".rule")) {
            std::filesystem::create_directory(folder / "rules");
            static_cast<void>(folder.write("rules/" + path, file.archive->open(path)->read_all("a rule", 1 << 20)));
        }
    }
    return folder.write(std::filesystem::path{file.source->name()}.filename().string(),
                        file.source->read(0, file.source->size()));
}

/// The reason that a message gives, if it is true of the file.
std::optional<std::string> true_reason(const std::string& file, std::string_view message) {
    const auto says = [&](std::string_view words) { return message.find(words) != std::string_view::npos; };
    if (says("only as code") && (says("\"JvN29") || says("\"Nobili32") || says("\"Hutton32"))) {
        return "a rule that Golly has only as code";
    }
    if ((says("it is a script") && file.ends_with(".lua")) || (says("holds no pattern, only") && says(".lua"))) {
        return "a script";
    }
    if (says("the rule is too large") && says("AnimatedPixelArt")) {
        return "a rule table past the limit";
    }
    if (says("patterns; choose one") && file.ends_with(".zip")) {
        return "an archive of several patterns";
    }
    return std::nullopt;
}

TEST(GollysCollection, APatternIsChosenFromAnArchiveAndRunsUnderItsRule) {
    const std::string path = golly_folder() + "/Patterns/Self-Rep/Flow6/Flow6.zip/Flow6/Demo/Quadratic.mc";
    Simulation world = open_on_reference({path}).simulation;
    world.step(100);
    const ScratchFolder folder;
    EXPECT_EQ(live_box(world),
              parse_pattern(rle_from_golly(unpacked_for_golly(path, folder), "RuleLoader", 100), "Golly's").cells);
}

TEST(GollysCollection, EveryFileOpensWithGollysPopulationOrIsRefusedWithItsTrueReason) {
    std::map<std::string, int> outcomes;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{fmt::format("{}/Patterns", golly_folder())}) {
        if (!entry.is_regular_file()) {
            continue;
        }
        const std::string file = entry.path().string();
        try {
            const Simulation world = open_on_reference({file}).simulation;
            const ScratchFolder folder;
            const std::string for_golly = file.ends_with(".zip") ? unpacked_for_golly(file, folder) : file;
            EXPECT_EQ(world.headcount().population, expected_population(for_golly, world.rule())) << file;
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
    EXPECT_GE(outcomes["opens"], 320);
}

} // namespace
} // namespace lifebreak
