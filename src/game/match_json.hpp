#pragma once

#include "game/player.hpp"
#include "json/fields.hpp"

namespace lifebreak {

/// The result as `match --json` prints it.
[[nodiscard]] Json result_json(const MatchResult& result);
/// Holds only the settings that this game reads.
[[nodiscard]] Json settings_json(const MatchSettings& settings);
[[nodiscard]] Json log_json(const MatchLog& log, Game game);

// These throw an InputError that names the field which is missing or wrong.
[[nodiscard]] MatchResult result_from(const ParsedJson& json);
[[nodiscard]] MatchSettings settings_from(const ParsedJson& json);
[[nodiscard]] MatchLog log_from(const ParsedJson& json, Game game);

} // namespace lifebreak
