#pragma once

#include "game/player.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace lifebreak {

using Json = nlohmann::ordered_json;

/// As `match --json` prints it.
[[nodiscard]] Json result_json(const MatchResult& result);
/// Only the part that the game reads.
[[nodiscard]] Json settings_json(const MatchSettings& settings);
[[nodiscard]] Json log_json(const MatchLog& log, Game game);

// These throw an InputError that names the field which is missing or wrong.
[[nodiscard]] MatchResult result_from(const Json& json);
[[nodiscard]] MatchSettings settings_from(const Json& json);
[[nodiscard]] MatchLog log_from(const Json& json, Game game);
[[nodiscard]] const Json& field_of(const Json& object, const std::string& name);
[[nodiscard]] std::uint64_t count_field(const Json& object, const std::string& name);
[[nodiscard]] std::string text_field(const Json& object, const std::string& name);

/// On one line. Bytes that are not UTF-8, as in a file's name, are replaced.
[[nodiscard]] std::string json_line(const Json& json);

} // namespace lifebreak
