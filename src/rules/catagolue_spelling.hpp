#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lifebreak {

/// Golly's spelling of one of Catagolue's ranged rules, such as r5b34t45s34t58 or g3r2b0000c0s0001e0z. Takes lower
/// case, and gives nothing for a text of another kind. Throws an InputError that holds the cause alone.
[[nodiscard]] std::optional<std::string> ranged_from_catagolue(std::string_view text);

} // namespace lifebreak
