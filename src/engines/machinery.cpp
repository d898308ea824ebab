#include "engines/machinery.hpp"

#include "cpu/packed_collisions.hpp"
#include "cpu/reference_collisions.hpp"
#include "gpu/gpu_collisions.hpp"

namespace lifebreak {
namespace {

std::unique_ptr<Collisions> collisions_for(const std::shared_ptr<Engine>& engine) {
    if (auto gpu = std::dynamic_pointer_cast<GpuEngine>(engine)) {
        return std::make_unique<GpuCollisions>(std::move(gpu));
    }
    if (auto simd = std::dynamic_pointer_cast<SimdEngine>(engine)) {
        return std::make_unique<PackedCollisions>(std::move(simd));
    }
    return reference_machinery().make_collisions(engine);
}

} // namespace

Machinery machinery_for(EngineFactory make_engine) {
    return {std::move(make_engine), collisions_for};
}

} // namespace lifebreak
