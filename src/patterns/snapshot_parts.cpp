#include "patterns/snapshot_parts.hpp"

#include "files/limits.hpp"
#include "patterns/file_format.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr std::size_t most_snapshot_parts = 999;

std::string snapshot_part(std::string_view file, std::size_t number) {
    return fmt::format("{}.{:03}", file, number);
}

} // namespace

std::vector<std::filesystem::path> save_snapshot_parts(const Simulation& world, const std::string& file,
                                                       std::uint64_t part_bytes) {
    std::vector<std::filesystem::path> parts;
    std::optional<SavedFile> part;
    std::uint64_t room = 0;
    const auto begin_part = [&] {
        if (part) {
            part->commit();
        }
        if (parts.size() == most_snapshot_parts || part_bytes == 0) {
            throw RunError(fmt::format("cannot write {}: files may have only {}", file, describe_bytes(part_bytes)));
        }
        part.emplace(parts.emplace_back(snapshot_part(file, parts.size() + 1)));
        room = part_bytes;
    };
    try {
        writing_for(file)->write(world, [&](std::string_view bytes) {
            while (!bytes.empty()) {
                if (room == 0) {
                    begin_part();
                }
                const std::string_view piece = bytes.substr(0, room);
                part->write(piece);
                room -= piece.size();
                bytes.remove_prefix(piece.size());
            }
        });
        part->commit();
    } catch (...) {
        for (const std::filesystem::path& written : parts) {
            std::error_code ignored;
            std::filesystem::remove(written, ignored);
        }
        throw;
    }
    return parts;
}

std::shared_ptr<Source> open_snapshot_parts(const std::string& path) {
    if (!lower_case(path).ends_with(snapshot_part(".world", 1))) {
        return nullptr;
    }
    const std::string file = path.substr(0, path.rfind('.'));
    std::string bytes;
    std::error_code unknown;
    for (std::size_t number = 1; number == 1 || std::filesystem::exists(snapshot_part(file, number), unknown);
         ++number) {
        const auto part = Source::open_bytes(snapshot_part(file, number));
        if (bytes.size() + part->size() > max_kept_bytes) {
            part->fail(fmt::format("the parts may have at most {} in all; join them into one file first",
                                   describe_bytes(max_kept_bytes)));
        }
        bytes += part->read(0, part->size());
    }
    return Source::of_bytes(std::move(bytes), path);
}

} // namespace lifebreak
