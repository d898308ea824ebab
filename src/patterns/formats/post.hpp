#pragma once

#include "files/source.hpp"

namespace lifebreak {

/// The pattern in a forum post, a Markdown page or a mail, without the prose, tags, fences and quotation marks around
/// it. Its lines keep their numbers. Null if the text has no such pattern, or nothing around it.
[[nodiscard]] std::shared_ptr<Source> pattern_in_post(Source& source);

/// Where a line has a tag or a fence that ends a block of code, or npos.
[[nodiscard]] std::size_t end_of_code(std::string_view line);

} // namespace lifebreak
