#include "cpu/simd/x86_kernel.hpp"
#include "rules/notation.hpp"

#include <gtest/gtest.h>
#include <xbyak/xbyak.h>

#include <numeric>

namespace lifebreak {
namespace {

/// The low 16 bytes of vector registers 6 to 15.
using PreservedVectors = std::array<std::uint64_t, 20>;

/// Calls a function with those registers set, and gives back what they then hold.
class WatchfulCaller : Xbyak::CodeGenerator {
public:
    using Callee = void (*)(void* argument);

    WatchfulCaller() {
        push(rbx);
        sub(rsp, 32 + sizeof(PreservedVectors));
        mov(rbx, r8);
        for (int index = 0; index < 10; ++index) {
            movups(ptr[rsp + 32 + 16 * index], Xbyak::Xmm{6 + index});
            movups(Xbyak::Xmm{6 + index}, ptr[rbx + 16 * index]);
        }
        call(rdx);
        for (int index = 0; index < 10; ++index) {
            movups(ptr[rbx + 16 * index], Xbyak::Xmm{6 + index});
            movups(Xbyak::Xmm{6 + index}, ptr[rsp + 32 + 16 * index]);
        }
        add(rsp, 32 + sizeof(PreservedVectors));
        pop(rbx);
        ret();
    }

    PreservedVectors operator()(Callee callee, void* argument, PreservedVectors vectors) const {
        getCode<void (*)(void*, Callee, PreservedVectors*)>()(argument, callee, &vectors);
        return vectors;
    }
};

void run_on_empty_tile(void* kernel) {
    alignas(64) static std::array<std::byte, 1 << 16> tile{};
    static_cast<ColumnKernel*>(kernel)->run(tile.data(), 128);
}

TEST(MachineCode, KeepsTheRegistersThatWindowsPreserves) {
    PreservedVectors vectors{};
    std::iota(vectors.begin(), vectors.end(), 1);
    int kernels = 0;
    for (const InstructionSet set : supported_instruction_sets()) {
        for (const char* rule : {"B3/S23", "B2ce3aiy4-qz5j6k/S1e2-in3-ck4airw5q7c"}) {
            const ColumnLayout layout{.rows = 8, .plane_bytes = 256, .row_bytes = 256};
            if (const auto kernel = make_x86_kernel(compile_circuit(parse_rule(rule)), layout, set)) {
                ++kernels;
                EXPECT_EQ(WatchfulCaller{}(run_on_empty_tile, kernel.get(), vectors), vectors) << rule;
            }
        }
    }
    EXPECT_GT(kernels, 0);
}

} // namespace
} // namespace lifebreak
