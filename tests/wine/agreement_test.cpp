#include "cli/program.hpp"
#include "wine.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

using Words = std::vector<std::string>;

/// Each command runs on Linux and under Wine, in a folder with an awkward name. "@NAME" stands for a file in it.
class BothSystems : public testing::Test {
protected:
    enum System { on_linux, on_wine };
    static constexpr std::array<std::pair<System, System>, 2> both_ways{{{on_linux, on_wine}, {on_wine, on_linux}}};

    BothSystems() { std::filesystem::create_directory(file("")); }

    [[nodiscard]] std::string file(std::string_view name) const {
        return scratch_ / fmt::format("{}/{}", awkward_name, name);
    }
    void write(std::string_view name, std::string_view text) const { scratch_.write(file(name), text); }

    [[nodiscard]] Command command(System system, Words words) const {
        for (std::string& word : words) {
            if (word.starts_with('@')) {
                word = system == on_wine ? windows_path(file(word.substr(1))) : file(word.substr(1));
            }
        }
        if (system == on_linux) {
            return program(words);
        }
        words.insert(words.begin(), {"wine", windows_program()});
        return {words};
    }

    [[nodiscard]] nlohmann::json answer(System system, const Words& words) const {
        return json_from(command(system, words));
    }

    void expect_same(const std::string& field, const Words& words) const {
        EXPECT_EQ(answer(on_wine, words).at(field), answer(on_linux, words).at(field)) << testing::PrintToString(words);
    }

private:
    ScratchFolder scratch_;
};

TEST_F(BothSystems, GiveTheSameWorlds) {
    for (const char* engine : {"cpu", "gpu"}) {
        for (const char* rule : {"Life", "Brian's Brain", "B2ce3aiy/S23-k", "R5,C2,S33-57,B34-45", "WireWorld"}) {
            expect_same("hash", {"run", "--engine", engine, "--rule", rule, "--size", "700x333", "--seed", "7",
                                 "--generations", "60"});
        }
    }
    expect_same("hash", {"run", "builtin:acorn", "--engine", "hashlife", "--generations", "1000000"});
    expect_same("hash", {"run", "builtin:spiral-galaxy", "--engine", "cpu", "--generations", "10"});
}

TEST_F(BothSystems, OpenEachOthersFiles) {
    for (const auto& [writer, reader] : both_ways) {
        for (const std::string extension : {".rle", ".rle.gz", ".mc", ".cells", ".world"}) {
            const std::string name = "@мир 😀" + extension;
            const auto saved =
                answer(writer, {"run", "--size", "90x70", "--engine", "cpu", "--generations", "9", "--output", name});
            EXPECT_EQ(answer(reader, {"run", name}).at("population"), saved.at("population")) << name;
            EXPECT_EQ(answer(reader, {"run", name}).at("hash"), answer(writer, {"run", name}).at("hash")) << name;
            // A file can be saved over the one that it was read from.
            static_cast<void>(answer(reader, {"run", name, "--output", name}));
        }
    }
}

TEST_F(BothSystems, PassAnyBytesThroughPipes) {
    static_cast<void>(answer(on_linux, {"run", "--size", "300", "--engine", "cpu", "--output", "@a.world"}));
    const auto through = [&](System system) {
        Command piped = command(system, {"run", "-", "--generations", "3", "--engine", "cpu", "--output", "-"});
        piped.arguments.insert(piped.arguments.begin(), {"sh", "-c", R"(cat "$0" | "$@" | cat)", file("a.world")});
        return run_process(piped).output;
    };
    const std::string expected = through(on_linux);
    EXPECT_THAT(expected, testing::EndsWith("!\n"));
    EXPECT_TRUE(through(on_wine) == expected);
}

TEST_F(BothSystems, NameAMissingFileInUtf8) {
    expect_refusal(command(on_wine, {"run", "@нет.rle"}), 2, fmt::format("{}\\нет.rle: No such file", awkward_name));
}

TEST_F(BothSystems, PlayEachOthersReplays) {
    for (const char* game : {"classic", "living", "duel", "swarm", "territory"}) {
        const auto record = [&](System system, const char* name) {
            return answer(system,
                          {"match", game, "--seed", "3", "--ticks", "400", "--engine", "cpu", "--record", name});
        };
        const auto result = record(on_linux, "@linux.replay");
        EXPECT_EQ(record(on_wine, "@wine.replay").at("hash"), result.at("hash")) << game;
        EXPECT_EQ(answer(on_wine, {"replay", "@linux.replay"}).at("hash"), result.at("hash")) << game;
        EXPECT_EQ(answer(on_linux, {"replay", "@wine.replay"}).at("hash"), result.at("hash")) << game;
    }
}

TEST_F(BothSystems, ResumeEachOthersTournaments) {
    std::filesystem::create_directory(file("bots"));
    write("bots/ways.js", "export const ways = ['up', 'down', 'left', 'right'];");
    write("bots/бот.js", "import {ways} from './ways.js';\r\n"
                         "onmessage = ({data}) => postMessage({id: data.id, direction: ways[Math.random() * 4 | 0]});");
    for (const auto& [starter, finisher] : both_ways) {
        const auto play = [&](System system, const char* rounds, const char* results) {
            return answer(system, {"tournament", "territory", "@bots/бот.js", "builtin:wanderer", "builtin:surveyor",
                                   "--ticks", "200", "--rounds", rounds, "--results", results});
        };
        const auto whole = play(starter, "2", "@whole");
        play(starter, "1", "@moved");
        const auto resumed = play(finisher, "2", "@moved");
        EXPECT_EQ(resumed.at("resumed_games"), 6);
        EXPECT_EQ(resumed.at("standings"), whole.at("standings"));
        for (int game = 1; game <= 12; ++game) {
            const auto hash_in = [&](const char* results) {
                return answer(on_linux, {"replay", fmt::format("{}/games/{:06}.replay", results, game)}).at("hash");
            };
            EXPECT_EQ(hash_in("@moved"), hash_in("@whole")) << game;
        }
        std::filesystem::remove_all(file("whole"));
        std::filesystem::remove_all(file("moved"));
    }
}

} // namespace
} // namespace lifebreak
