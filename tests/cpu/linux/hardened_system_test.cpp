#include "cpu/simd_engine.hpp"
#include "testing/engine_checks.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>

namespace lifebreak {
namespace {

/// From now on this process cannot make memory executable, as under systemd's MemoryDenyWriteExecute.
bool deny_executable_memory() {
    auto steps = std::to_array<sock_filter>({
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mprotect, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args[2])),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    });
    const sock_fprog filter{steps.size(), steps.data()};
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

[[noreturn]] void step_without_executable_memory() {
    const bool denied = deny_executable_memory();
    const auto engine = make_simd_engine({100, 100}, {});
    engine->prepare(1);
    std::cerr << engine->info().method;
    Dice dice{1};
    const EngineFactory engines = [](Space space, const Rule& rule) { return make_simd_engine(space, rule); };
    std::_Exit(denied && steps_like_the_reference(engines, {}, {100, 100}, {5}, dice) ? 0 : 1);
}

TEST(SimdEngineDeathTest, InterpretsWhereMemoryCannotBeMadeExecutable) {
    EXPECT_EXIT(step_without_executable_memory(), testing::ExitedWithCode(0), "8 gates interpreted");
}

} // namespace
} // namespace lifebreak
