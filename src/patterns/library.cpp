#include "patterns/library.hpp"

#include "patterns/pattern_file.hpp"
#include "rules/named_rules.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace lifebreak {
namespace {

LibraryPattern describe_library_file(const EmbeddedFile& file) {
    const PatternFacts facts = scan_pattern(Source::of_text(file.contents, file.path)).facts;
    const auto note = [&](std::string_view marker) {
        const auto found = std::ranges::find_if(facts.comments, [&](auto& line) { return line.starts_with(marker); });
        return found == facts.comments.end() ? "" : found->substr(marker.size());
    };
    const auto folders = split(file.path, '/');
    return {.name = std::string{split(folders.back(), '.').front()},
            .group = std::string{folders[folders.size() - 2]},
            .title = note("#N "),
            .discoverer = note("#O "),
            .description = note("#C "),
            .rule = facts.rule.value_or(""),
            .text = file.contents};
}

} // namespace

std::span<const LibraryPattern> library_patterns() {
    static const std::vector<LibraryPattern> patterns = [] {
        std::vector<LibraryPattern> found;
        for (const EmbeddedFile& file : embedded_files()) {
            if (file.path.starts_with("assets/patterns/")) {
                found.push_back(describe_library_file(file));
            }
        }
        return found;
    }();
    return patterns;
}

const LibraryPattern* find_library_pattern(std::string_view name) {
    const auto patterns = library_patterns();
    const auto found = std::ranges::find_if(patterns, [&](const LibraryPattern& pattern) {
        return same_name(pattern.name, name) || same_name(pattern.title, name);
    });
    return found == patterns.end() ? nullptr : &*found;
}

const LibraryPattern& library_pattern(std::string_view name) {
    if (const LibraryPattern* pattern = find_library_pattern(name)) {
        return *pattern;
    }
    std::string names;
    for (const LibraryPattern& pattern : library_patterns()) {
        names += (names.empty() ? "" : ", ") + pattern.name;
    }
    throw InputError(fmt::format("no built-in pattern is called {}.\nThere are: {}", in_quotes(name), names));
}

} // namespace lifebreak
