#include "game/record_file.hpp"

#include "files/source.hpp"
#include "support/saved_file.hpp"
#include "json/parsing.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {

void read_record_file(const std::filesystem::path& file, std::string_view what, std::uint64_t newest_version,
                      const std::function<void(const ParsedJson&)>& read) {
    constexpr std::uint64_t most_bytes = 16 << 20;
    if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
        return;
    }
    const auto source = Source::open(file.string());
    const std::string text = source->read_all("a file of scores", most_bytes);
    try {
        const ParsedJson json = parse_json(text);
        check_version(json, newest_version);
        read(json);
    } catch (const InputError& error) {
        source->fail(fmt::format("{} cannot be read: {}; delete the file to start afresh", what, error.what()));
    }
}

void save_record_file(const std::filesystem::path& file, const Json& contents) {
    std::error_code ignored; // Saving reports it.
    std::filesystem::create_directories(file.parent_path(), ignored);
    save_file(file, json_line(contents));
}

} // namespace lifebreak
