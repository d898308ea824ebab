#include "patterns/save_world.hpp"

#include "patterns/file_format.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

namespace lifebreak {
namespace {

const FormatWriting& writing_or_refusal(const std::string& path) {
    if (const FormatWriting* writing = writing_for(path)) {
        return *writing;
    }
    throw InputError(fmt::format("cannot tell which format to write {} in: end the name with {}", in_quotes(path),
                                 accepted_extensions()));
}

void write_to_standard_output(std::string_view text) {
    // Comments are a user's text.
    const std::string bytes = platform::standard_output_is_terminal() ? printable(text) : std::string{text};
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw RunError("cannot write to standard output: " + std::generic_category().message(errno));
    }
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
    const fs::path folder = fs::path{path}.has_parent_path() ? fs::path{path}.parent_path() : ".";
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
    if (fs::is_regular_file(path, unknown) && platform::check_write_access(platform::real_path(path).parent_path())) {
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
