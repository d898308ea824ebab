#include "cpu/simd/stepper.hpp"

#include "cpu/simd/circuit_stepper.hpp"
#include "cpu/simd/counting_stepper.hpp"
#include "cpu/simd/tree_stepper.hpp"
#include "rules/circuit.hpp"

namespace lifebreak {

std::unique_ptr<Stepper> make_stepper(Processor& processor, const Rule& rule, const Space& world) {
    if (has_circuit(rule)) {
        return make_circuit_stepper(processor, rule, world);
    }
    const auto* counting = rule.get_if<CountingRule>();
    return counting != nullptr ? make_counting_stepper(processor, *counting, world)
                               : make_tree_stepper(processor, rule, world);
}

} // namespace lifebreak
