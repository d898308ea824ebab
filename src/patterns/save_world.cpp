#include "patterns/save_world.hpp"

#include "files/gzip.hpp"
#include "patterns/formats/snapshot.hpp"
#include "patterns/formats/writers.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace lifebreak {
namespace {

using Writer = void (*)(const Simulation&, const Output&);

/// Plaintext takes a byte for every cell, dead or not.
constexpr std::int64_t max_plaintext_area = 1 << 28;

void write_packed_rle(const Simulation& world, const Output& output) {
    write_gzip(output, [&](const Output& text) { write_rle(world, text); });
}

Writer writer_for(const std::string& path) {
    constexpr auto writers = std::to_array<std::pair<std::string_view, Writer>>({{".rle", write_rle},
                                                                                 {".rle.gz", write_packed_rle},
                                                                                 {".cells", write_plaintext},
                                                                                 {".txt", write_plaintext},
                                                                                 {".png", write_picture},
                                                                                 {".world", write_snapshot}});
    for (const auto& [extension, writer] : writers) {
        if (lower_case(path).ends_with(extension)) {
            return writer;
        }
    }
    throw InputError(fmt::format("cannot tell which format to write {} in: end the name with .rle, .rle.gz, .cells, "
                                 ".txt, .png or .world",
                                 in_quotes(path)));
}

void write_to_standard_output(std::string_view text) {
    // Comments are a user's text.
    const std::string bytes = ::isatty(STDOUT_FILENO) != 0 ? printable(text) : std::string{text};
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0) {
        throw RunError("cannot write to standard output: " + std::generic_category().message(errno));
    }
}

} // namespace

void check_output_path(const std::string& path) {
    if (path == "-") {
        return;
    }
    writer_for(path);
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
    if (::access(exists ? path.c_str() : folder.c_str(), W_OK) != 0) {
        refuse(std::generic_category().message(errno));
    }
    // A file is replaced by a new one beside it.
    if (fs::is_regular_file(path, unknown) && ::access(fs::canonical(path).parent_path().c_str(), W_OK) != 0) {
        refuse("its folder cannot be written");
    }
}

void check_output(const Simulation& world, const std::string& path) {
    check_output_path(path);
    if (path == "-" || writer_for(path) != write_plaintext) {
        return;
    }
    if (world.rule().states > 2) {
        throw InputError(fmt::format("plaintext holds 2 states, and this rule has {}; save as .rle instead of {}",
                                     world.rule().states, in_quotes(path)));
    }
    if (world.size().area() > max_plaintext_area) {
        throw InputError(
            fmt::format("plaintext holds at most {} cells, and the world is {}; save as .rle instead of {}",
                        with_commas(max_plaintext_area), to_string(world.size()), in_quotes(path)));
    }
}

void save_world(const Simulation& world, const std::string& path) {
    check_output(world, path);
    if (path == "-") {
        write_rle(world, write_to_standard_output);
        return;
    }
    SavedFile file{path};
    writer_for(path)(world, [&](std::string_view bytes) { file.write(bytes); });
    file.commit();
}

} // namespace lifebreak
