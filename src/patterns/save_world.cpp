#include "patterns/save_world.hpp"

#include "patterns/file_format.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "platform/files.hpp"
#include "support/saved_file.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

const FormatWriting& writing_or_refusal(const std::string& path) {
    if (const FormatWriting* writing = writing_for(path)) {
        return *writing;
    }
    throw InputError(fmt::format("cannot tell which format to write {} in: end the name with {}", in_quotes(path),
                                 accepted_extensions()));
}

} // namespace

void check_output_path(const std::string& path) {
    if (path == "-") {
        return;
    }
    writing_or_refusal(path);
    const auto refuse = [&](std::string_view cause) {
        throw InputError(printable(fmt::format("cannot write {}: {}", path, cause)));
    };
    namespace fs = std::filesystem;
    std::error_code unknown;
    const fs::path target = platform::link_target(path);
    if (target.empty()) {
        refuse("its links lead nowhere");
    }
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    if (!fs::is_directory(folder, unknown)) {
        refuse(fmt::format("there is no folder {}", folder.string()));
    }
    if (fs::is_directory(path, unknown)) {
        refuse("it is a folder");
    }
    const bool exists = fs::exists(path, unknown);
    if (const std::error_code refusal = platform::check_write_access(exists ? fs::path{path} : folder)) {
        refuse(refusal.message());
    }
    // A file is replaced by a new one beside it.
    if (fs::is_regular_file(path, unknown) && platform::check_write_access(folder)) {
        refuse("its folder cannot be written");
    }
}

void check_output(const Simulation& world, const std::string& path) {
    check_output_path(path);
    if (const auto check = path == "-" ? check_fits_rle : writing_or_refusal(path).check) {
        check(world, path);
    }
}

void save_world(const Simulation& world, const std::string& path) {
    check_output(world, path);
    if (path == "-") {
        write_rle(world, write_to_standard_output);
        return;
    }
    SavedFile file{path};
    writing_or_refusal(path).write(world, [&](std::string_view bytes) { file.write(bytes); });
    file.commit();
}

} // namespace lifebreak
