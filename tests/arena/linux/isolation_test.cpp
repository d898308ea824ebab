#include "arena/bouts.hpp"

#include "bot_runner/limits.hpp"
#include "platform/sandbox/confinement.hpp"
#include "support/text.hpp"
#include "testing/process.hpp"
#include "testing/waiting.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <future>
#include <map>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A field of /proc/ID/status; empty if there is no such process.
std::string status_of(const std::string& process, const std::string& field) {
    std::ifstream status{"/proc/" + process + "/status"};
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(field + ":")) {
            return std::string{trimmed(line.substr(field.size() + 1))};
        }
    }
    return "";
}

std::vector<std::string> descendants_of(pid_t ancestor) {
    std::multimap<std::string, std::string> children;
    for (const fs::directory_entry& entry : fs::directory_iterator{"/proc"}) {
        if (const std::string id = entry.path().filename(); to_number<int>(id)) {
            children.emplace(status_of(id, "PPid"), id);
        }
    }
    std::vector<std::string> found{std::to_string(ancestor)};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (auto [child, end] = children.equal_range(found[next]); child != end; ++child) {
            found.push_back(child->second);
        }
    }
    return {found.begin() + 1, found.end()};
}

bool is_running(const std::string& process) {
    const std::string state = status_of(process, "State");
    return !state.empty() && state[0] != 'Z' && state[0] != 'X';
}

void run_confined(const std::function<bool()>& action) {
    _exit(platform::confine_process(max_script_process_bytes) && action() ? 0 : 1);
}

TEST(Confinement, KillsAProcessThatReachesOutside) {
    const ScratchFolder folder;
    const std::string file = folder.write("secret", "text");
    const std::string new_file = folder / "new";
    const std::vector<std::function<bool()>> attempts{
        [&] { return open(file.c_str(), O_RDONLY) >= 0; },
        [&] { return creat(new_file.c_str(), 0600) >= 0; },
        [&] { return unlink(file.c_str()) == 0; },
        [&] { return execl(file.c_str(), "secret", nullptr) == 0; },
        [] { return socket(AF_UNIX, SOCK_STREAM, 0) >= 0; },
        [] { return fork() >= 0; },
        [] { return write(STDERR_FILENO, "", 0) == 0; },
        [] { return mmap(nullptr, 4096, PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED; },
    };
    for (const auto& attempt : attempts) {
        EXPECT_EXIT(run_confined(attempt), testing::KilledBySignal(SIGSYS), "");
    }
    EXPECT_TRUE(fs::exists(file));
    EXPECT_FALSE(fs::exists(new_file));
}

TEST(Confinement, LetsAProcessAnswerButNotGrowWithoutBound) {
    const auto answers_but_cannot_grow = [] {
        return write(STDOUT_FILENO, "", 0) == 0 &&
               mmap(nullptr, 2 * max_script_process_bytes, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED;
    };
    EXPECT_EXIT(run_confined(answers_but_cannot_grow), testing::ExitedWithCode(0), "");
}

TEST(Isolation, AScriptRunsConfinedAndOutlivesTheThreadThatStartedIt) {
    const ScratchFolder folder;
    const int inheritable = open(folder.write("open", "").c_str(), O_RDONLY);
    const MatchSettings settings = default_settings(Game::territory);
    auto player = std::async(std::launch::async, [&] { return make_player(walker_that(""), settings, 0); }).get();
    close(inheritable);
    player->look(*start_match(settings, {}), 0);
    EXPECT_NE(player->input(), 0);

    const std::vector<std::string> bots = descendants_of(getpid());
    ASSERT_EQ(bots.size(), 1);
    EXPECT_EQ(status_of(bots[0], "Seccomp"), "2");
    EXPECT_EQ(std::distance(fs::directory_iterator{"/proc/" + bots[0] + "/fd"}, {}), 4);
    EXPECT_EQ(contents_of("/proc/" + bots[0] + "/environ"), "");
    player.reset();
    EXPECT_THAT(descendants_of(getpid()), testing::IsEmpty());
}

TEST(Isolation, AScriptWhoseProcessIsKilledHasCrashed) {
    const MatchSettings settings = default_settings(Game::territory);
    const auto player = make_player(walker_that(""), settings, 0);
    kill(std::stoi(descendants_of(getpid()).at(0)), SIGKILL);
    player->look(*start_match(settings, {}), 0);
    EXPECT_EQ(player->input(), 0);
    EXPECT_THAT(player->fault().value_or(""), HasSubstr("crashed with SIGKILL"));
}

TEST(Isolation, NothingOutlivesAHostThatIsKilled) {
    const ScratchFolder folder;
    const std::string started = folder / "started";
    // Neither would notice that its input has closed, and the program has one child outside its process group.
    const std::string script = folder.write("stuck.js", "/^(a+)+$/.test(Array(50).join('a') + 'b');");
    const std::string program =
        "exec:trap '' TERM HUP; sleep 600 & setsid sh -c 'touch " + started + "; exec sleep 600' & wait";
    Process host{{{LIFEBREAK_PROGRAM, "match", "territory", program, script}}};
    ASSERT_TRUE(comes_true([&] { return fs::exists(started) && descendants_of(host.id()).size() == 5; }));
    const std::vector<std::string> children = descendants_of(host.id());
    // Suspended, so that the script's own limit on processor time cannot be what ends it.
    const auto runs_script = [](const std::string& child) {
        return contents_of("/proc/" + child + "/limits").find(" " + std::to_string(max_script_process_bytes)) !=
               std::string::npos;
    };
    ASSERT_TRUE(comes_true([&] { return std::ranges::any_of(children, runs_script); }));
    kill(std::stoi(*std::ranges::find_if(children, runs_script)), SIGSTOP);
    host.send_signal(SIGKILL);
    EXPECT_TRUE(comes_true([&] { return std::ranges::none_of(children, is_running); }));
}

} // namespace
} // namespace lifebreak
