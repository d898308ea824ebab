#pragma once

#include <lifebreak/error.hpp>
#include <lifebreak/objects.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

// The number goes up whenever the struct grows, so that a program which was compiled with an older one still runs.
inline namespace settings_2 {

/// The command line's FILE and world options, with the same meaning and defaults, except that a FILE which
/// names no surface is on a torus.
struct WorldSettings {
    /// A path, "builtin:NAME" or an apgcode. Without one the world is a soup.
    std::optional<std::string> file;
    std::optional<std::string> rule;
    /// As in "4096x4096".
    std::optional<std::string> size;
    /// A density from 0 to 1; 0 gives an empty world.
    std::optional<double> soup;
    std::uint64_t seed = 1;
    /// "auto", "gpu", "cpu", "hashlife" or "reference".
    std::string engine = "auto";
    std::string device;
    int threads = 0;
    /// "torus", "open" or "dead". Other surfaces go after the rule, as in "B3/S23:K300*,200".
    std::optional<std::string> edges;
    /// The most that an unbounded world may take; 0 for half of the machine's memory.
    std::uint64_t memory_bytes = 0;
    /// Further folders that hold Golly's .rule files.
    std::vector<std::string> rule_folders;
    /// The soup's, by apgsearch's name, as in "D4_+1".
    std::string symmetry = "C1";
};

} // namespace settings_2

/// A rectangle of a world's cells.
struct CellBox {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// A cellular automaton, on a torus unless its settings, rule or file ask for another surface. Cell (0, 0) is at the
/// top left. Coordinates wrap round edges that are plainly joined and go on past open ones. Past any other edge cells
/// read as dead, and cannot be set.
/// Failures are InputError or RunError. One thread at a time may use a world.
class World {
public:
    explicit World(const WorldSettings& settings = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// A sentence for each way in which the world differs from what its file or rule asked for.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

    /// Along an open axis these are the frame that the world began with, which its cells may leave on either side.
    [[nodiscard]] std::int64_t width() const;
    [[nodiscard]] std::int64_t height() const;
    /// "torus", "open", "dead", "tube", "shifted", "klein", "cross" or "sphere".
    [[nodiscard]] std::string edges() const;
    /// What follows the rule's colon, as in "K300*,200". It is empty on the open plane.
    [[nodiscard]] std::string surface() const;
    [[nodiscard]] std::uint64_t generation() const;
    /// In its canonical spelling.
    [[nodiscard]] std::string rule() const;
    /// How many states the rule has, counting the dead one.
    [[nodiscard]] int states() const;
    /// Cells in any state but 0, or 2^64 - 1 if there are more. Under a History rule only the odd states count.
    [[nodiscard]] std::uint64_t population() const;
    /// The smallest rectangle that holds the cells in any state but 0 without wrapping, if there are any.
    [[nodiscard]] std::optional<CellBox> box() const;
    /// Hexadecimal; it depends on the size and the cells alone. It is empty for a pattern too large to hash.
    [[nodiscard]] std::string hash() const;

    /// Cells in states that the new rule lacks die. A surface after a colon is ignored.
    void set_rule(std::string_view rule);
    /// If an unbounded world outgrows its memory or its coordinates, this throws a RunError and leaves the world whole
    /// at the generation that it reached.
    void step(std::uint64_t generations = 1);
    /// Steps to the first generation from which the world repeats, and returns its period. On the open plane spaceships
    /// may fly off. If it is not seen to settle within `most` generations, it stays as it is and nothing is returned.
    std::optional<std::uint64_t> step_until_stable(std::uint64_t most = 1'000'000);

    /// Separates the present cells into objects, and counts them.
    [[nodiscard]] ObjectCensus census() const;
    /// Gives up after a few seconds' work. The cells may span 4096 a side at most.
    [[nodiscard]] PatternIdentity identify() const;

    /// The states of a rectangle no larger than the world, row by row.
    [[nodiscard]] std::vector<std::uint8_t> cells(std::int64_t x, std::int64_t y, std::int64_t width,
                                                  std::int64_t height) const;
    /// Writes whole rows of `width` states each.
    void set_cells(std::int64_t x, std::int64_t y, std::int64_t width, const std::vector<std::uint8_t>& states);

    /// The extension picks the format. A failure never damages an old file.
    void save(const std::string& path) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace lifebreak
