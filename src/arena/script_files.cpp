#include "arena/script_files.hpp"

#include "arena/script_tokens.hpp"
#include "bot_runner/limits.hpp"
#include "files/source.hpp"
#include "platform/files.hpp"
#include "support/text.hpp"
#include "json/fields.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lifebreak {
namespace {

namespace fs = std::filesystem;

std::string read_script(const fs::path& path) {
    const std::string text = Source::open(path.string())->read_all("a bot", max_script_bytes);
    // As in a browser, a byte that is not UTF-8, such as a Latin-1 letter in a comment, becomes U+FFFD.
    return ParsedJson::parse(json_line(text)).get<std::string>();
}

/// A link may lead out of the folder, or to a file of another kind.
bool is_script_within(const fs::path& file, const fs::path& folder) {
    std::error_code unknown;
    const fs::path real = platform::real_path(file);
    const fs::path from_folder = real.lexically_relative(platform::real_path(folder));
    return !from_folder.empty() && *from_folder.begin() != ".." && is_bot_file(real.string()) &&
           fs::is_regular_file(real, unknown);
}

} // namespace

std::vector<SourceFile> read_script_files(const fs::path& script) {
    const fs::path folder = script.has_parent_path() ? script.parent_path() : ".";
    std::vector<SourceFile> files{{on_one_line(script.filename().string()), read_script(script)}};
    std::set<std::string> seen{files[0].name};
    std::size_t bytes = files[0].text.size();
    for (std::size_t next = 0; next < files.size(); ++next) {
        for (const std::string& specifier : imports_in(files[next].text)) {
            const std::optional<std::string> name = imported_name(files[next].name, specifier);
            if (!name || !seen.insert(*name).second || !is_script_within(folder / *name, folder)) {
                continue;
            }
            files.push_back({*name, read_script(folder / *name)});
            bytes += files.back().text.size();
            if (bytes > max_script_bytes || files.size() > max_script_files) {
                throw InputError(fmt::format("{}: a bot and what it imports may be at most {} MiB, in {} files",
                                             on_one_line(script.string()), max_script_bytes >> 20, max_script_files));
            }
        }
    }
    return files;
}

bool is_bot_file(const std::string& path) {
    const std::string name = lower_case(path);
    return name.ends_with(".js") || name.ends_with(".mjs");
}

} // namespace lifebreak
