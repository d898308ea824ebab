#include "cpu/simd/copy_saving.hpp"

#include "rules/gate_table.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

bool overwrites_an_input(const VectorStep& step) {
    return step.kind == VectorStep::Kind::gate && step.inputs[2] >= 0;
}

/// A full adder's carry also follows from its sum and any two inputs, which leaves the third for the sum to overwrite.
void take_carries_from_sums(ColumnProgram& program) {
    const auto users = users_of_steps(program);
    for (int carry = 1; carry < std::ssize(program); ++carry) {
        const int sum = carry - 1;
        VectorStep& step = program[carry];
        if (step != VectorStep{VectorStep::Kind::gate, gate_majority, program[sum].inputs} ||
            program[sum].argument != gate_parity) {
            continue;
        }
        const auto last_other_use = [&](int input) {
            const auto user =
                std::ranges::find_if(users[input], [&](int other) { return other != sum && other != carry; });
            return user == users[input].end() ? 0 : *user;
        };
        const auto dropped = std::ranges::min_element(step.inputs, {}, last_other_use);
        step.argument = with_input(gate_majority, static_cast<int>(dropped - step.inputs.begin()), gate_parity);
        *dropped = sum;
    }
}

/// Keeps the program's order, except that a gate which would need a copy lets later ones that need none go first.
class CopySavingOrder {
public:
    explicit CopySavingOrder(const ColumnProgram& program)
        : program_{program}, users_{users_of_steps(program)}, places_(program.size(), -1) {}

    ColumnProgram arranged() && {
        for (int next = 0; next < std::ssize(program_); ++next) {
            while (places_[next] < 0) {
                append(overwrites_an_input(program_[next]) ? first_without_copy(next) : next);
            }
        }
        return std::move(ordered_);
    }

private:
    [[nodiscard]] int first_without_copy(int next) const {
        constexpr int lookahead = 24;
        for (int index = next; index < std::min<std::int64_t>(next + lookahead, std::ssize(program_)); ++index) {
            const VectorStep& step = program_[index];
            if (places_[index] < 0 && overwrites_an_input(step) &&
                std::ranges::all_of(step.inputs, [&](int input) { return places_[input] >= 0; }) &&
                std::ranges::any_of(step.inputs, [&](int input) { return users_[input].size() == 1; })) {
                return index;
            }
        }
        return next;
    }

    void append(int index) {
        places_[index] = static_cast<int>(ordered_.size());
        for (int& input : ordered_.emplace_back(program_[index]).inputs) {
            if (input >= 0) {
                std::erase(users_[input], index);
                input = places_[input];
            }
        }
    }

    const ColumnProgram& program_;
    /// Those not yet placed.
    std::vector<std::vector<int>> users_;
    std::vector<int> places_;
    ColumnProgram ordered_;
};

} // namespace

ColumnProgram with_fewer_copies(ColumnProgram program) {
    take_carries_from_sums(program);
    return CopySavingOrder{program}.arranged();
}

} // namespace lifebreak
