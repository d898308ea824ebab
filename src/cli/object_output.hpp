#pragma once

#include "cli/output.hpp"
#include "survey/ash.hpp"

// How census, search and identify print objects.
namespace lifebreak {

[[nodiscard]] Json text_or_null(std::string_view text);
/// A list of `apgcode`, `name` and `count`.
[[nodiscard]] Json objects_json(const std::vector<AshCensus::Entry>& objects);
/// With a header. Its numbers are plain for CSV, and otherwise as people read them.
[[nodiscard]] Table objects_table(const std::vector<AshCensus::Entry>& objects, bool for_csv);

} // namespace lifebreak
