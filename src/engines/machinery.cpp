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

Machinery machinery_for(EngineRequest request, const std::shared_ptr<vulkan::Device>& window_device) {
    const auto engines_for = [&](Workload workload) {
        request.workload = workload;
        return engine_factory(request, window_device);
    };
    return {engines_for(Workload::paddle_game), collisions_for, engines_for(Workload::swarm)};
}

} // namespace lifebreak
