#include "cpu/simd/x86_kernel.hpp"

#if defined(__x86_64__) || defined(_M_X64)

#include "platform/calling_convention.hpp"
#include "rules/gate_table.hpp"

#include <xbyak/xbyak.h>
#include <xbyak/xbyak_util.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace lifebreak {
namespace {

/// Writes one column's instructions. When the registers run out, the value that is needed last goes to the stack.
class ColumnAssembler {
public:
    ColumnAssembler(Xbyak::CodeGenerator& code, Xbyak::Reg64 top, const ColumnProgram& program, bool has_avx512)
        : code_{code}, top_{top}, program_{program}, has_avx512_{has_avx512}, users_{users_of_steps(program)},
          registers_(has_avx512 ? 32 : 16, nothing) {}

    [[nodiscard]] int vector_bytes() const { return has_avx512_ ? 64 : 32; }
    [[nodiscard]] int stack_bytes() const { return static_cast<int>(stack_.size()) * vector_bytes(); }

    [[nodiscard]] bool has_used(int reg) const { return registers_[reg] != nothing; }

    void assemble() {
        for (int index = 0; index < std::ssize(program_); ++index) {
            if (program_[index].kind != Kind::load) {
                assemble(index);
            }
        }
    }

private:
    using Kind = VectorStep::Kind;
    static constexpr int nothing = -1;

    void assemble(int index) {
        const VectorStep& step = program_[index];
        std::array<int, 3> inputs{nothing, nothing, nothing};
        for (int position = 0; position < 3 && step.inputs[position] != nothing; ++position) {
            inputs[position] = fetch(step.inputs[position], inputs);
        }
        for (const int value : step.inputs) {
            if (value != nothing && next_use(value) == index) {
                users_[value].pop_back();
            }
        }
        if (step.kind == Kind::store) {
            code_.vmovups(code_.ptr[top_ + step.argument], vector(inputs[0]));
            return;
        }
        const auto spent =
            std::ranges::find_if(inputs, [&](int reg) { return reg != nothing && is_spent(registers_[reg]); });
        const int result = spent != inputs.end() ? *spent : vacate(inputs);
        if (step.kind == Kind::gate && step.inputs[2] != nothing) {
            emit_three_input_gate(step.argument, result, inputs);
        } else {
            emit(step, vector(result), vector(inputs[0]), vector(inputs[1]));
        }
        registers_[result] = index;
    }

    /// The instruction overwrites its first input.
    void emit_three_input_gate(GateTable table, int result, std::array<int, 3> inputs) {
        if (result == inputs[1]) {
            std::swap(inputs[0], inputs[1]);
            table = apply_gate(table, gate_b, gate_a, gate_c);
        } else if (result == inputs[2]) {
            std::swap(inputs[0], inputs[2]);
            table = apply_gate(table, gate_c, gate_b, gate_a);
        } else if (result != inputs[0]) {
            code_.vmovaps(vector(result), vector(inputs[0]));
        }
        code_.vpternlogq(vector(result), vector(inputs[1]), vector(inputs[2]), static_cast<std::uint8_t>(table));
    }

    void emit(const VectorStep& step, const Xbyak::Ymm& result, const Xbyak::Ymm& a, const Xbyak::Ymm& b) {
        const auto argument = static_cast<std::uint8_t>(step.argument);
        if (step.kind == Kind::constant && has_avx512_) {
            code_.vpternlogq(result, result, result, argument * gate_true);
        } else if (step.kind == Kind::constant) {
            argument == 0 ? code_.vpxor(result, a, a) : code_.vpcmpeqd(result, a, a);
        } else if (step.kind == Kind::shift_down) {
            code_.vpsrlq(result, a, argument);
        } else if (step.kind == Kind::shift_up) {
            code_.vpsllq(result, a, argument);
        } else if (step.kind == Kind::funnel_down) {
            emit_funnel(result, a, b, argument);
        } else if (argument == (gate_a | gate_b)) {
            has_avx512_ ? code_.vporq(result, a, b) : code_.vpor(result, a, b);
        } else if (argument == (gate_a & gate_b)) {
            has_avx512_ ? code_.vpandq(result, a, b) : code_.vpand(result, a, b);
        } else if (argument == (gate_a ^ gate_b)) {
            has_avx512_ ? code_.vpxorq(result, a, b) : code_.vpxor(result, a, b);
        } else {
            has_avx512_ ? code_.vpandnq(result, b, a) : code_.vpandn(result, b, a);
        }
    }

    void emit_funnel(const Xbyak::Ymm& result, const Xbyak::Ymm& a, const Xbyak::Ymm& b, std::uint8_t distance) {
        // Zen 5 waits for the result register's old value, which it does not need, unless that was just cleared.
        if (result != a && result != b) {
            code_.vpxord(result, result, result);
        }
        code_.vpshrdq(result, a, b, distance);
    }

    /// The register that holds `value`, after loading it if need be.
    int fetch(int value, const std::array<int, 3>& reserved) {
        if (const auto holder = std::ranges::find(registers_, value); holder != registers_.end()) {
            return static_cast<int>(holder - registers_.begin());
        }
        const int reg = vacate(reserved);
        code_.vmovups(vector(reg), *home_of(value));
        registers_[reg] = value;
        return reg;
    }

    int vacate(const std::array<int, 3>& reserved) {
        int best = nothing;
        for (int reg = 0; reg < std::ssize(registers_); ++reg) {
            if (std::ranges::count(reserved, reg) == 0 &&
                (best == nothing || next_use(registers_[reg]) > next_use(registers_[best]))) {
                best = reg;
            }
        }
        if (const int value = registers_[best]; !is_spent(value) && !home_of(value)) {
            const auto slot = std::ranges::find_if(stack_, [&](int other) { return is_spent(other); });
            *(slot == stack_.end() ? stack_.emplace(slot) : slot) = value;
            code_.vmovups(*home_of(value), vector(best));
        }
        return best;
    }

    [[nodiscard]] std::optional<Xbyak::Address> home_of(int value) const {
        if (program_[value].kind == Kind::load) {
            return code_.ptr[top_ + program_[value].argument];
        }
        const auto slot = std::ranges::find(stack_, value);
        return slot == stack_.end() ? std::nullopt
                                    : std::optional{code_.ptr[code_.rsp + (slot - stack_.begin()) * vector_bytes()]};
    }

    [[nodiscard]] bool is_spent(int value) const { return value == nothing || users_[value].empty(); }
    [[nodiscard]] int next_use(int value) const {
        return is_spent(value) ? std::numeric_limits<int>::max() : users_[value].back();
    }
    [[nodiscard]] Xbyak::Ymm vector(int reg) const {
        return Xbyak::Ymm{std::max(reg, 0), has_avx512_ ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM,
                          8 * vector_bytes()};
    }

    Xbyak::CodeGenerator& code_;
    Xbyak::Reg64 top_;
    const ColumnProgram& program_;
    bool has_avx512_;
    /// For each value, the steps still to come that use it.
    std::vector<std::vector<int>> users_;
    /// The step whose value each register and each stack slot holds.
    std::vector<int> registers_;
    std::vector<int> stack_;
};

class X86Kernel final : public ColumnKernel {
public:
    X86Kernel(const ColumnProgram& program, bool has_avx512) : code_{room_for(program), Xbyak::DontSetProtectRWE} {
        using namespace Xbyak::util;
        const platform::CallingConvention convention = platform::x86_calling_convention();
        const Xbyak::Reg64 top{convention.arguments[0]};
        const Xbyak::Reg64 bytes{convention.arguments[1]};
        // The function's entry comes last, when its registers and the size of its stack are known.
        Xbyak::Label next_column;
        code_.L(next_column);
        ColumnAssembler assembler{code_, top, program, has_avx512};
        assembler.assemble();
        code_.add(top, assembler.vector_bytes());
        code_.sub(bytes, assembler.vector_bytes());
        code_.jg(next_column);

        std::vector<Xbyak::Xmm> preserved;
        for (int reg = convention.first_preserved_vector; reg < 16; ++reg) {
            if (assembler.has_used(reg)) {
                preserved.emplace_back(reg);
            }
        }
        const auto slot = [&](int index) { return ptr[rbp - 16 * (index + 1)]; };
        code_.vzeroupper();
        for (int index = 0; index < std::ssize(preserved); ++index) {
            code_.vmovups(preserved[index], slot(index));
        }
        code_.leave();
        code_.ret();

        entry_ = code_.getCurr<Function>();
        code_.push(rbp);
        code_.mov(rbp, rsp);
        grow_stack(16 * static_cast<int>(preserved.size()) + assembler.stack_bytes());
        code_.and_(rsp, -assembler.vector_bytes());
        for (int index = 0; index < std::ssize(preserved); ++index) {
            code_.vmovups(slot(index), preserved[index]);
        }
        code_.jmp(next_column);
    }

    /// The code is never writable and executable at once. A hardened system may refuse even this.
    [[nodiscard]] bool make_executable() { return code_.setProtectModeRE(false); }

    void run(void* top, std::size_t bytes) const override { entry_(top, bytes); }
    [[nodiscard]] std::string_view manner() const override { return "in machine code"; }

private:
    using Function = void (*)(void*, std::size_t);

    /// Four values sent to the stack, three fetched, a copy and the step itself, at 12 bytes each at most.
    static constexpr std::size_t most_bytes_per_step = 9 * 12;
    /// Mostly for saving and restoring ten registers.
    static constexpr std::size_t most_bytes_of_frame = 256;
    static constexpr int page_bytes = 4096;

    /// Whole pages, since on Windows they come from the heap, and whatever shared the last would become read-only.
    static std::size_t room_for(const ColumnProgram& program) {
        return (((program.size() + 1) * most_bytes_per_step + most_bytes_of_frame) / page_bytes + 1) * page_bytes;
    }

    /// Windows adds to a stack a page at a time, when that page is touched.
    void grow_stack(int bytes) {
        using namespace Xbyak::util;
        code_.sub(rsp, bytes);
        // Aligning the stack afterwards may take one more vector.
        for (int depth = page_bytes; depth <= bytes + 64; depth += page_bytes) {
            code_.mov(al, ptr[rbp - depth]);
        }
    }

    Xbyak::CodeGenerator code_;
    Function entry_;
};

} // namespace

std::unique_ptr<ColumnKernel> make_x86_kernel(const Circuit& circuit, ColumnLayout layout, InstructionSet set) {
    const bool has_vbmi2 = set == InstructionSet::avx512_vbmi2;
    const bool has_avx512 = has_vbmi2 || set == InstructionSet::avx512;
    if (!has_avx512 && set != InstructionSet::avx2) {
        return nullptr;
    }
    static const bool is_amd = Xbyak::util::Cpu{}.has(Xbyak::util::Cpu::tAMD);
    const VectorFeatures features{
        .three_input_gates = has_avx512, .funnel_shifts = has_vbmi2, .prefers_two_inputs = is_amd};
    auto kernel = std::make_unique<X86Kernel>(unroll_circuit(circuit, layout, features), has_avx512);
    return kernel->make_executable() ? std::move(kernel) : nullptr;
}

} // namespace lifebreak

#else

std::unique_ptr<lifebreak::ColumnKernel> lifebreak::make_x86_kernel(const Circuit&, ColumnLayout, InstructionSet) {
    return nullptr;
}

#endif
