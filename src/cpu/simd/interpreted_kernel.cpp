#include "cpu/simd/interpreted_kernel.hpp"

#include "rules/gate_table.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace lifebreak {
namespace {

#if defined(__GNUC__)
/// The vector that every 64-bit processor has: SSE2 or NEON.
using LanePair = std::uint64_t __attribute__((vector_size(16)));
#else
using LanePair = std::uint64_t;
#endif

/// Wide enough to hide the cost of calling a loop, and narrow enough to keep a program's values in the first cache.
constexpr std::size_t strip_bytes = 256;

using StepLoop = void (*)(const std::array<std::byte*, 4>& places, int argument, std::size_t bytes);

/// places[3] = operation(places[0], places[1], places[2])
template <typename Operation>
void for_each_pair(const std::array<std::byte*, 4>& places, std::size_t bytes, Operation operation) {
    const auto [a, b, c, result] = places;
    const auto load = [](const std::byte* place) {
        LanePair value;
        std::memcpy(&value, place, sizeof value);
        return value;
    };
#pragma GCC unroll 2
    for (std::size_t offset = 0; offset < bytes; offset += sizeof(LanePair)) {
        const LanePair value = operation(load(a + offset), load(b + offset), load(c + offset));
        std::memcpy(result + offset, &value, sizeof value);
    }
}

template <GateTable table>
[[gnu::flatten]] void gate_loop(const std::array<std::byte*, 4>& places, int /*argument*/, std::size_t bytes) {
    for_each_pair(places, bytes, [](LanePair a, LanePair b, LanePair c) { return apply_gate(table, a, b, c); });
}

void funnel_loop(const std::array<std::byte*, 4>& places, int distance, std::size_t bytes) {
    for_each_pair(places, bytes, [=](LanePair lower, LanePair upper, LanePair) {
        return lower >> distance | upper << (64 - distance);
    });
}

void shift_loop(const std::array<std::byte*, 4>& places, int distance, std::size_t bytes) {
    for_each_pair(places, bytes, [=](LanePair lanes, LanePair, LanePair) { return lanes >> distance; });
}

StepLoop loop_for(const VectorStep& step) {
    static constexpr auto gate_loops = []<GateTable... tables>(std::integer_sequence<GateTable, tables...>) {
        return std::array<StepLoop, sizeof...(tables)>{gate_loop<tables>...};
    }
    (std::make_integer_sequence<GateTable, gate_true + 1>{});
    switch (step.kind) {
    case VectorStep::Kind::constant:
        return gate_loops[step.argument * gate_true];
    case VectorStep::Kind::store:
        return gate_loops[gate_a];
    case VectorStep::Kind::gate:
        return gate_loops[step.argument];
    case VectorStep::Kind::shift_down:
        return shift_loop;
    default:
        return funnel_loop;
    }
}

class InterpretedKernel final : public ColumnKernel {
public:
    explicit InterpretedKernel(const ColumnProgram& program) {
        const auto users = users_of_steps(program);
        std::vector<Place> places(program.size());
        std::vector<int> last_uses;
        for (int index = 0; index < std::ssize(program); ++index) {
            const VectorStep& step = program[index];
            if (step.kind == VectorStep::Kind::load || step.kind == VectorStep::Kind::store) {
                places[index] = {.in_tile = true, .offset = static_cast<std::size_t>(step.argument)};
            } else {
                auto slot = std::ranges::find_if(last_uses, [&](int last_use) { return last_use <= index; });
                slot = slot == last_uses.end() ? last_uses.emplace(slot) : slot;
                *slot = users[index].front();
                places[index] = {.offset = (slot - last_uses.begin()) * strip_bytes};
            }
            if (step.kind != VectorStep::Kind::load) {
                const auto input = [&](int position) {
                    return places[step.inputs[position] < 0 ? index : step.inputs[position]];
                };
                calls_.push_back({loop_for(step), step.argument, {input(0), input(1), input(2), places[index]}});
            }
        }
        value_bytes_ = last_uses.size() * strip_bytes;
    }

    void run(void* top, std::size_t bytes) const override {
        alignas(16) std::array<std::byte, 256 * strip_bytes> few_values;
        std::vector<std::byte> many_values(value_bytes_ > few_values.size() ? value_bytes_ : 0);
        std::byte* const values = many_values.empty() ? few_values.data() : many_values.data();
        for (std::size_t done = 0; done < bytes; done += strip_bytes) {
            const std::array bases{values, static_cast<std::byte*>(top) + done};
            const auto address = [&](Place place) { return bases[place.in_tile ? 1 : 0] + place.offset; };
            for (const auto& [loop, argument, places] : calls_) {
                loop({address(places[0]), address(places[1]), address(places[2]), address(places[3])}, argument,
                     std::min(strip_bytes, bytes - done));
            }
        }
    }

    [[nodiscard]] std::string_view manner() const override { return "interpreted"; }

private:
    struct Place {
        bool in_tile = false;
        std::size_t offset = 0;
    };

    struct Call {
        StepLoop loop;
        int argument;
        std::array<Place, 4> places;
    };

    std::vector<Call> calls_;
    std::size_t value_bytes_ = 0;
};

} // namespace

std::unique_ptr<ColumnKernel> make_interpreted_kernel(const Circuit& circuit, ColumnLayout layout) {
    return std::make_unique<InterpretedKernel>(
        unroll_circuit(circuit, layout, {.three_input_gates = true, .funnel_shifts = true}));
}

} // namespace lifebreak
