#pragma once

#include <lifebreak/error.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifebreak {

/// The command line's FILE and world options, with the same meaning and defaults.
struct WorldSettings {
    /// A path or "builtin:NAME". Without one the world is a soup.
    std::optional<std::string> file;
    std::optional<std::string> rule;
    /// As in "4096x4096".
    std::optional<std::string> size;
    /// A density from 0 to 1; 0 gives an empty world.
    std::optional<double> soup;
    std::uint64_t seed = 1;
    /// "auto", "gpu", "cpu" or "reference".
    std::string engine = "auto";
    std::string device;
    int threads = 0;
};

/// A cellular automaton on a torus. Cell (0, 0) is at the top left, and coordinates wrap round.
/// Failures are InputError or RunError. One thread at a time may use a world.
class World {
public:
    explicit World(const WorldSettings& settings = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// A sentence for each way in which the world differs from what its file or rule asked for.
    [[nodiscard]] const std::vector<std::string>& warnings() const;

    [[nodiscard]] std::int64_t width() const;
    [[nodiscard]] std::int64_t height() const;
    [[nodiscard]] std::uint64_t generation() const;
    /// In its canonical spelling.
    [[nodiscard]] std::string rule() const;
    /// Cells in any state but 0.
    [[nodiscard]] std::uint64_t population() const;
    /// Hexadecimal; it depends on the size and the cells alone.
    [[nodiscard]] std::string hash() const;

    /// Cells in states that the new rule lacks die. A size after a colon is ignored.
    void set_rule(std::string_view rule);
    void step(std::uint64_t generations = 1);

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
