#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lifebreak {

constexpr std::string_view builtin_prefix = "builtin:";

/// One of the RLE files in assets/patterns.
struct LibraryPattern {
    /// What follows "builtin:", as in "gosper-glider-gun".
    std::string name;
    /// Its folder, as in "guns".
    std::string group;
    std::string title;
    /// Who found the pattern and in which year, or empty if that is unknown.
    std::string discoverer;
    std::string description;
    std::string rule;
    std::string_view text;

    /// The name under which `load_pattern` and WorldRequest::file open this pattern.
    [[nodiscard]] std::string file() const { return std::string{builtin_prefix} + name; }
};

/// Sorted by group, then by name.
[[nodiscard]] std::span<const LibraryPattern> library_patterns();

/// Finds a pattern by name or title, ignoring letter case and punctuation. Null if there is none.
[[nodiscard]] const LibraryPattern* find_library_pattern(std::string_view name);

/// Like `find_library_pattern`, but an unknown name is an InputError that lists the known ones.
[[nodiscard]] const LibraryPattern& library_pattern(std::string_view name);

} // namespace lifebreak
