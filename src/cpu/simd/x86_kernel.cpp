#include "cpu/simd/x86_kernel.hpp"

#ifdef __x86_64__

#include "rules/gate_table.hpp"

#include <xbyak/xbyak.h>

#include <algorithm>
#include <limits>
#include <optional>

namespace lifebreak {
namespace {

/// Writes one column's instructions. When the registers run out, the value that is needed last goes to the stack.
class ColumnAssembler {
public:
    ColumnAssembler(Xbyak::CodeGenerator& code, const ColumnProgram& program, bool has_avx512)
        : code_{code}, program_{program}, has_avx512_{has_avx512}, users_{users_of_steps(program)},
          registers_(has_avx512 ? 32 : 16, nothing) {}

    [[nodiscard]] int vector_bytes() const { return has_avx512_ ? 64 : 32; }
    [[nodiscard]] int stack_bytes() const { return static_cast<int>(stack_.size()) * vector_bytes(); }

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
            code_.vmovups(code_.ptr[code_.rdi + step.argument], vector(inputs[0]));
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
            return code_.ptr[code_.rdi + program_[value].argument];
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
    X86Kernel(const ColumnProgram& program, bool has_avx512)
        : code_{(program.size() + 1) * most_bytes_per_step, Xbyak::DontSetProtectRWE} {
        using namespace Xbyak::util;
        // A function of (top in rdi, bytes in rsi). Its entry comes last, when the size of its stack is known.
        Xbyak::Label next_column;
        code_.L(next_column);
        ColumnAssembler assembler{code_, program, has_avx512};
        assembler.assemble();
        code_.add(rdi, assembler.vector_bytes());
        code_.sub(rsi, assembler.vector_bytes());
        code_.jg(next_column);
        code_.vzeroupper();
        code_.leave();
        code_.ret();

        entry_ = code_.getCurr<Function>();
        code_.push(rbp);
        code_.mov(rbp, rsp);
        code_.sub(rsp, assembler.stack_bytes());
        code_.and_(rsp, -assembler.vector_bytes());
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
    const VectorFeatures features{.three_input_gates = has_avx512,
                                  .funnel_shifts = has_vbmi2,
                                  .prefers_two_inputs = __builtin_cpu_is("amd") != 0};
    auto kernel = std::make_unique<X86Kernel>(unroll_circuit(circuit, layout, features), has_avx512);
    return kernel->make_executable() ? std::move(kernel) : nullptr;
}

} // namespace lifebreak

#else

std::unique_ptr<lifebreak::ColumnKernel> lifebreak::make_x86_kernel(const Circuit&, ColumnLayout, InstructionSet) {
    return nullptr;
}

#endif
