#include "bench/report_file.hpp"

#include "bench/markdown.hpp"
#include "bench/picture.hpp"
#include "patterns/png.hpp"
#include "support/saved_file.hpp"
#include "support/text.hpp"
#include "support/writable.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

namespace lifebreak {
namespace {

bool has_extension(const std::filesystem::path& path, std::string_view extension) {
    return lower_case(path.string()).ends_with(extension);
}

} // namespace

void check_report_path(const std::filesystem::path& path) {
    if (!has_extension(path, ".md") && !has_extension(path, ".png")) {
        throw InputError(
            fmt::format("a report is Markdown or a chart, so {} should end in .md or .png", in_quotes(path.string())));
    }
    check_writable(path);
}

void save_report(const BenchReport& report, const std::filesystem::path& path) {
    if (has_extension(path, ".png")) {
        const Canvas picture = bench_picture(report);
        save_png(path, picture.size(), picture.rgb());
    } else {
        save_file(path, bench_markdown(report));
    }
}

} // namespace lifebreak
