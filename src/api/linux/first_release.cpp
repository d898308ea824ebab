// The constructors of World under the names that programs compiled against release 0.1 look for.
#include <lifebreak/world.hpp>

#include <new>

namespace lifebreak {

/// WorldSettings as it was laid out then.
struct FirstWorldSettings {
    std::optional<std::string> file;
    std::optional<std::string> rule;
    std::optional<std::string> size;
    std::optional<double> soup;
    std::uint64_t seed;
    std::string engine;
    std::string device;
    int threads;
};

void construct_world(void* place, const FirstWorldSettings& old) __asm__("_ZN9lifebreak5WorldC1ERKNS_13WorldSettingsE");
void construct_world_as_base(void* place,
                             const FirstWorldSettings& old) __asm__("_ZN9lifebreak5WorldC2ERKNS_13WorldSettingsE");

void construct_world(void* place, const FirstWorldSettings& old) {
    new (place) World{{old.file, old.rule, old.size, old.soup, old.seed, old.engine, old.device, old.threads}};
}

void construct_world_as_base(void* place, const FirstWorldSettings& old) {
    construct_world(place, old);
}

} // namespace lifebreak
