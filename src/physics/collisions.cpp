#include "physics/collisions.hpp"

#include "physics/gpu_collisions.hpp"
#include "physics/packed_collisions.hpp"
#include "physics/reference_collisions.hpp"

namespace lifebreak {
namespace {

std::unique_ptr<Collisions> collisions_on(std::shared_ptr<ByteCells> world) {
    return std::make_unique<ReferenceCollisions>(std::move(world));
}

std::unique_ptr<Collisions> collisions_on(std::shared_ptr<PackedCells> world) {
    return std::make_unique<PackedCollisions>(std::move(world));
}

std::unique_ptr<Collisions> collisions_on(std::shared_ptr<DeviceCells> world) {
    return std::make_unique<GpuCollisions>(std::move(world));
}

std::unique_ptr<Collisions> collisions_on(const std::shared_ptr<SparseCells>& /*world*/) {
    throw InputError("balls need a world with edges");
}

} // namespace

std::unique_ptr<Collisions> make_collisions(const std::shared_ptr<Engine>& engine) {
    return std::visit([&]<typename Cells>(Cells* /*cells*/) { return collisions_on(storage_of<Cells>(engine)); },
                      engine->storage());
}

} // namespace lifebreak
