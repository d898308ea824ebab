#pragma once

#include "engines/contender.hpp"

namespace lifebreak {

/// `automatic` on the open plane. One engine leads and holds the world. The other is given a copy and a share of the
/// time, and takes over if it proves quicker or the leader is outgrown. The clock decides only which of them works, so
/// it changes no cell. A rule that HashLife cannot run is always stepped.
[[nodiscard]] std::unique_ptr<Engine> make_switching_engine(const Space& space, const Rule& rule,
                                                            EngineFactory make_stepping, EngineFactory make_hashing,
                                                            Clock clock);

} // namespace lifebreak
