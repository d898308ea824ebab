#include "patterns/save_world.hpp"

#include "patterns/file_format.hpp"
#include "patterns/formats/rle_writer.hpp"
#include "support/saved_file.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"
#include "support/writable.hpp"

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
    check_writable(path);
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
