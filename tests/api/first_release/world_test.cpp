// This is compiled with the first release's header, and linked with today's library.
#include <lifebreak/world.hpp>

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

template <typename Settings>
constexpr bool has_edges = requires(Settings settings) {
    settings.edges;
};
static_assert(!has_edges<WorldSettings>);

TEST(FirstReleasesHeader, MakesAWorldWithEverySetting) {
    World world{{"builtin:glider", "B36/S23", "40x30", 0.0, 7, "cpu", "", 1}};
    world.step(4);
    EXPECT_EQ(world.rule(), "B36/S23");
    EXPECT_EQ(world.height(), 30);
    EXPECT_EQ(world.population(), 5U);
}

TEST(FirstReleasesHeader, LetsAClassDeriveFromAWorld) {
    struct Soup : World {
        explicit Soup(std::uint64_t seed) : World{{.size = "16", .seed = seed}} {}
    };
    EXPECT_NE(Soup{1}.hash(), Soup{2}.hash());
}

TEST(FirstReleasesHeader, CatchesTheLibrarysErrors) {
    EXPECT_THROW(World{{.engine = "none"}}, InputError);
}

} // namespace
} // namespace lifebreak
