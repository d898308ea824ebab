#include "patterns/rule_search.hpp"

#include "files/zip.hpp"
#include "patterns/formats/attached_rule.hpp"
#include "patterns/golly_folders.hpp"
#include "rules/community_names.hpp"
#include "rules/rule_file.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

using Paths = std::vector<std::filesystem::path>;

/// The last two are Golly's older files, which hold one section without its heading.
constexpr auto rule_extensions = std::to_array<std::string_view>({".rule", ".table", ".tree"});

std::ptrdiff_t rule_extension_rank(const std::filesystem::path& file) {
    return std::ranges::find(rule_extensions, lower_case(file.extension().string())) - rule_extensions.begin();
}

bool has_rule_extension(const std::filesystem::path& file) {
    return rule_extension_rank(file) < std::ssize(rule_extensions);
}

/// A name is only ever compared with a listing, so that no file's header can lead out of the folder.
Paths rule_files_in(const std::filesystem::path& folder) {
    Paths files;
    std::error_code unknown;
    for (std::filesystem::directory_iterator entry{folder, unknown}, end; entry != end; entry.increment(unknown)) {
        if (has_rule_extension(entry->path()) && entry->is_regular_file(unknown)) {
            files.push_back(entry->path());
        }
    }
    return files;
}

/// The best match comes first: an exact name before a loose one, and then the newer kind of file.
Paths files_called(std::string_view name, Paths files) {
    std::string exact{name};
    std::ranges::replace(exact, '/', '_');
    // Without its punctuation, a spelling with a mistake in it could pass for another rule's file.
    const bool may_differ = exact == name && !name_key(name).empty();
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return !has_rule_extension(file) ||
               (file.stem() != exact && !(may_differ && same_name(file.stem().string(), name)));
    });
    std::ranges::sort(files, {}, [&](const std::filesystem::path& file) {
        return std::tuple{file.stem() != exact, rule_extension_rank(file), file};
    });
    // Each may have to be unpacked, and an archive can hold thousands.
    constexpr std::size_t most_tried = 4;
    files.resize(std::min(files.size(), most_tried));
    return files;
}

Paths files_called_in(std::string_view name, const Paths& folders) {
    Paths files;
    for (const std::filesystem::path& folder : folders) {
        std::ranges::copy(files_called(name, rule_files_in(folder)), std::back_inserter(files));
    }
    return files;
}

std::string text_of_rule_file(Source& source) {
    return source.read_all("a rule file", max_rule_file_bytes);
}

Rule read_rule_file(const std::string& text, const std::filesystem::path& file, const std::string& shown_as) {
    const std::ptrdiff_t rank = rule_extension_rank(file);
    if (rank == 0) {
        return parse_rule_file(text, shown_as);
    }
    // The two headings are put before line 1.
    return parse_rule_file(fmt::format("@RULE {}\n{}\n{}", file.stem().string(), rank == 1 ? "@TABLE" : "@TREE", text),
                           shown_as, -1);
}

/// Passes over files that only give a rule its colours or icons.
template <typename Open>
std::optional<Rule> first_rule_in(const Paths& files, Open open) {
    for (const std::filesystem::path& file : files) {
        const std::shared_ptr<Source> source = open(file.string());
        const std::string text = text_of_rule_file(*source);
        const auto has_section = [&](std::string_view heading) { return text.find(heading) != std::string::npos; };
        if (defines_transitions(text) || !(has_section("@COLORS") || has_section("@ICONS"))) {
            return read_rule_file(text, file, source->name());
        }
    }
    return std::nullopt;
}

Paths own_rule_folders(const RuleSearch& search) {
    Paths folders = search.folders;
    if (const auto folder = user_rules_folder()) {
        folders.push_back(*folder);
    }
    return folders;
}

Paths all_golly_folders() {
    Paths folders = golly_rule_folders();
    if (const auto folder = golly_user_rule_folder()) {
        folders.insert(folders.begin(), *folder);
    }
    return folders;
}

/// Among the files that came with the pattern or are the user's own.
std::optional<Rule> find_own_rule_file(std::string_view name, const RuleSearch& search) {
    if (auto rule = search.source ? find_attached_rule(*search.source, name) : std::nullopt) {
        return rule;
    }
    if (const auto& archive = search.archive) {
        const Paths files = files_called(name, {archive->paths().begin(), archive->paths().end()});
        if (auto rule = first_rule_in(files, [&](const std::string& path) { return archive->open(path); })) {
            return rule;
        }
    }
    return first_rule_in(files_called_in(name, own_rule_folders(search)), Source::open);
}

/// Throws if there is more to say of a missing rule than the parser of spellings can.
void explain_missing_rule(std::string_view name, const RuleSearch& search) {
    for (const std::string_view coded : {"JvN29", "Nobili32", "Hutton32"}) {
        if (same_name(name, coded)) {
            throw InputError(
                fmt::format("{} is not supported, because Golly has it only as code and not as a rule file", coded));
        }
    }
    if (looks_like_a_spelling(name) || !community_rules_called(name).empty()) {
        return;
    }
    const auto built_in = built_in_rule_files();
    std::vector<std::string> names{built_in.begin(), built_in.end()};
    for (const Paths& folders : {own_rule_folders(search), all_golly_folders()}) {
        for (const std::filesystem::path& folder : folders) {
            for (const std::filesystem::path& file : rule_files_in(folder)) {
                names.push_back(file.stem().string());
            }
        }
    }
    const std::string advice = fmt::format("try a spelling such as B3/S23, or give --rules the folder that holds {}",
                                           in_quotes(std::string{name} + ".rule"));
    throw InputError("no rule or rule file has this name; " + suggest_names(name, names).value_or(advice));
}

RuleText with_surface_of(Rule rule, std::string_view text) {
    return {std::move(rule), surface_in(text)};
}

} // namespace

RuleSearch search_around(const PatternFile& file, std::span<const std::string> folders) {
    RuleSearch search{.source = file.facts.own_format ? nullptr : file.source, .archive = file.archive};
    if (!file.folder.empty()) {
        search.folders.push_back(file.folder);
    }
    for (const std::string& folder : folders) {
        if (std::error_code unknown; !std::filesystem::is_directory(folder, unknown)) {
            throw InputError(fmt::format("there is no folder {} to look for rules in", in_quotes(folder)));
        }
        search.folders.emplace_back(folder);
    }
    return search;
}

RuleText find_rule(std::string_view text, const RuleSearch& search, NameOrigin origin) {
    const std::string name{split_rule_text(text).rule};
    const bool typed = origin == NameOrigin::typed;
    if (std::error_code unknown; typed && has_rule_extension(name) && std::filesystem::exists(name, unknown)) {
        const auto source = Source::open(name);
        return with_surface_of(read_rule_file(text_of_rule_file(*source), name, source->name()), text);
    }
    if (typed && has_rule_extension(name)) {
        throw InputError(fmt::format("there is no rule file {}", in_quotes(name)));
    }
    constexpr std::size_t longest_file_name = 255;
    const bool may_be_a_file = name.size() <= longest_file_name;
    // Golly knows no name but Life, so for any other it would run the file that came with the pattern.
    const bool is_reserved = typed ? find_named_rule(name).has_value() : same_name(name, "Life");
    if (may_be_a_file && !is_reserved && !looks_like_a_spelling(name) &&
        (find_named_rule(name) || !community_rules_called(name).empty())) {
        if (auto rule = find_own_rule_file(name, search)) {
            return with_surface_of(std::move(*rule), text);
        }
    }
    const RuleFinder find = [&](std::string_view /*compact*/) {
        auto rule = find_own_rule_file(name, search);
        rule = rule ? rule : find_built_in_rule_file(name);
        rule = rule ? rule : first_rule_in(files_called_in(name, all_golly_folders()), Source::open);
        if (!rule) {
            explain_missing_rule(name, search);
        }
        return rule;
    };
    return parse_rule_text(text, may_be_a_file ? find : RuleFinder{}, origin);
}

RuleText rule_of_file(const PatternFile& file, std::span<const std::string> folders) {
    const PatternFacts& facts = file.facts;
    const RuleSearch search = search_around(file, folders);
    const std::string text = facts.rule.value_or("Life");
    try {
        return facts.own_rule ? with_surface_of(*facts.own_rule, text)
                              : find_rule(text, search, NameOrigin::file_header);
    } catch (const InputError& error) {
        file.source->fail(error.what(), facts.rule_line);
    }
}

std::optional<std::filesystem::path> path_of_rule_file(std::string_view name, const RuleSearch& search) {
    Paths files = files_called_in(name, own_rule_folders(search));
    if (files.empty() && !find_built_in_rule_file(name)) {
        files = files_called_in(name, all_golly_folders());
    }
    return files.empty() ? std::nullopt : std::optional{files.front()};
}

bool is_standard_rule_file(const RuleFile& file) {
    try {
        auto standard = find_built_in_rule_file(file.name);
        standard = standard ? standard : first_rule_in(files_called_in(file.name, golly_rule_folders()), Source::open);
        return standard && standard->get<TreeRule>().file->text == file.text;
    } catch (const InputError&) {
        // A damaged file of the same name must not stop a world from being saved.
        return false;
    }
}

std::optional<std::filesystem::path> user_rules_folder() {
    const auto data = user_folder(UserFolder::data);
    return data ? std::optional{*data / "rules"} : std::nullopt;
}

} // namespace lifebreak
