#pragma once

#include "world/engine.hpp"

#include <span>
#include <vector>

namespace lifebreak {

/// Worlds of one size that start from the same cells, each under a rule of its own.
class Tiles {
public:
    Tiles() = default;
    Tiles(const Tiles&) = delete;
    Tiles& operator=(const Tiles&) = delete;
    virtual ~Tiles() = default;

    virtual void step(std::uint64_t generations) = 0;
    /// In the order of the rules.
    [[nodiscard]] virtual std::vector<Grid> read() = 0;
};

/// An engine for each tile, stepped in turn.
[[nodiscard]] std::unique_ptr<Tiles> separate_tiles(const EngineFactory& make_engine, std::span<const Rule> rules,
                                                    const Grid& start);

} // namespace lifebreak
