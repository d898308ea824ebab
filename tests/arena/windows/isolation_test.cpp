#include "arena/bouts.hpp"

#include "platform/windows/system.hpp"
#include "testing/process.hpp"
#include "testing/system.hpp"
#include "testing/waiting.hpp"

#include <gmock/gmock.h>
#include <tlhelp32.h>

#include <future>
#include <map>

namespace lifebreak {
namespace {

using testing::HasSubstr;

/// The processes that descend from one, by the names of their files. Consoles are left out.
std::multimap<std::wstring, platform::Handle> descendants_of(DWORD ancestor) {
    const platform::Handle list = platform::owning(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    std::multimap<std::wstring, platform::Handle> found;
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (BOOL more = Process32FirstW(native(list), &entry); more != FALSE;
         more = Process32NextW(native(list), &entry)) {
        if (entry.th32ParentProcessID == ancestor && std::wstring_view{entry.szExeFile} != L"conhost.exe") {
            found.emplace(entry.szExeFile,
                          platform::owning(OpenProcess(PROCESS_ALL_ACCESS, FALSE, entry.th32ProcessID)));
            found.merge(descendants_of(entry.th32ProcessID));
        }
    }
    return found;
}

bool has_ended(const platform::Handle& process) {
    return WaitForSingleObject(native(process), 0) == WAIT_OBJECT_0;
}

std::string child_command(const std::string& arguments) {
    return "exec:\"" + std::filesystem::path{LIFEBREAK_CHILD_PROGRAM}.make_preferred().string() + "\" " + arguments;
}

TEST(Confinement, StopsGrowingWritingAndStartingProcesses) {
    const ScratchFolder folder;
    EXPECT_EQ(run_process({{LIFEBREAK_CHILD_PROGRAM, "limits", folder / "new"}}).output, "confined");
}

TEST(Isolation, AScriptHasAProcessInAJobAndOutlivesTheThreadThatStartedIt) {
    const MatchSettings settings = default_settings(Game::territory);
    auto player = std::async(std::launch::async, [&] { return make_player(walker_that(""), settings, 0); }).get();
    player->look(*start_match(settings, {}), 0);
    EXPECT_NE(player->input(), 0);

    const auto bots = descendants_of(GetCurrentProcessId());
    ASSERT_EQ(bots.size(), 1);
    const platform::Handle& bot = bots.begin()->second;
    BOOL in_job = FALSE;
    IsProcessInJob(native(bot), nullptr, &in_job);
    EXPECT_TRUE(in_job);
    EXPECT_FALSE(has_ended(bot));
    player.reset();
    EXPECT_TRUE(has_ended(bot));
}

TEST(Isolation, AScriptWhoseProcessFailsHasCrashed) {
    const MatchSettings settings = default_settings(Game::territory);
    const auto player = make_player(walker_that(""), settings, 0);
    TerminateProcess(native(descendants_of(GetCurrentProcessId()).begin()->second), STATUS_STACK_OVERFLOW);
    player->look(*start_match(settings, {}), 0);
    EXPECT_EQ(player->input(), 0);
    EXPECT_THAT(player->fault().value_or(""), HasSubstr("crashed with a stack overflow"));
}

TEST(Isolation, NothingOutlivesAHostThatIsKilled) {
    const ScratchFolder folder;
    // Neither would notice that its input has closed.
    const std::string script = folder.write("stuck.js", "/^(a+)+$/.test(Array(50).join('a') + 'b');");
    const Process host{{{LIFEBREAK_PROGRAM, "match", "territory", child_command("hang"), script}}};
    std::multimap<std::wstring, platform::Handle> children;
    ASSERT_TRUE(comes_true([&] { return (children = descendants_of(host.id())).contains(L"child_program.exe"); }));
    // Two bots' processes, the shell and the program.
    EXPECT_EQ(children.size(), 4);
    // Process::kill would end the test's own job, and with it everything.
    TerminateProcess(native(platform::owning(OpenProcess(PROCESS_TERMINATE, FALSE, host.id()))), 1);
    for (const auto& child : children) {
        EXPECT_TRUE(comes_true([&] { return has_ended(child.second); })) << child.first;
    }
}

TEST(ProgramBots, PlayThroughTheCommandPrompt) {
    const Bout bout = play_bout(load_bot(Game::territory, child_command(R"(play "a & b")")), 50);
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_EQ(bout.monitor->log(), "<play><a & b>\n");
}

TEST(ProgramBots, AreStoppedAndBlamedForWhatTheyDid) {
    for (const auto& [misdeed, blame] : std::map<std::string, std::string>{
             {"hang", "gave no reply in time (message 10)"},
             {"exit", "exited with code 3 (message 10)"},
             {"crash", "crashed with an access violation"},
             {"ramble", "without finishing an answer"},
             {"flood", "flooded its log"},
         }) {
        const Bout bout = play_bout(load_bot(Game::territory, child_command("play " + misdeed)), 50);
        EXPECT_THAT(bout.fault(), HasSubstr(blame));
        EXPECT_EQ(bout.replay.result.ticks, 50);
    }
}

TEST(ProgramBots, NodeIsGivenItsArgumentsWithoutAShell) {
    const ScratchFolder folder;
    std::filesystem::copy_file(LIFEBREAK_CHILD_PROGRAM, folder / "node.exe");
    const std::string file = folder.write("100%OS%^.js", "onmessage = null;");
    const std::string path = platform::to_utf8(platform::environment_variable(L"PATH"));
    set_variable("PATH", folder / "nothing");
    const Bout without = play_bout(load_bot(Game::territory, "node:" + file), 5);
    set_variable("PATH", folder.path().string());
    const Bout bout = play_bout(load_bot(Game::territory, "node:" + file), 5);
    set_variable("PATH", path);
    EXPECT_THAT(without.fault(), HasSubstr("was not found"));
    EXPECT_EQ(bout.fault(), "no fault");
    EXPECT_THAT(bout.monitor->log(), HasSubstr("<--><script><" + file + ">"));
}

} // namespace
} // namespace lifebreak
