#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// Numbers as people type them in an option or a field. Files and protocols keep to `to_number`.
namespace lifebreak {

/// A whole number, as in 1000000, 1,000,000, 1 000 000, 1_000_000, 1e6, 2.5e6 or 2^20, if it is one that fits.
[[nodiscard]] std::optional<std::uint64_t> to_typed_count(std::string_view text);

/// A share, as in 0.5, 0,5 or 50%. It is not checked to lie between 0 and 1.
[[nodiscard]] std::optional<double> to_typed_share(std::string_view text);

} // namespace lifebreak
