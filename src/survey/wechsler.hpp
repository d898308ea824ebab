#pragma once

#include "survey/cluster.hpp"

#include <string>

namespace lifebreak {

/// The cells in extended Wechsler format, as they lie. Each further plane follows after an underscore.
[[nodiscard]] std::string layered_wechsler(const Grid& cells);
/// The cells of an apgcode that this program has written, which may have several layers.
[[nodiscard]] Cluster cells_of_apgcode(std::string_view apgcode, int planes);

} // namespace lifebreak
