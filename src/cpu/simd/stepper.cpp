#include "cpu/simd/stepper.hpp"

#include "cpu/simd/circuit_stepper.hpp"
#include "cpu/simd/counting_stepper.hpp"
#include "rules/circuit.hpp"

namespace lifebreak {

std::unique_ptr<Stepper> make_stepper(Processor& processor, const Rule& rule, const Space& world) {
    return rule.range() <= max_circuit_range ? make_circuit_stepper(processor, rule, world)
                                             : make_counting_stepper(processor, rule.get<CountingRule>(), world);
}

} // namespace lifebreak
