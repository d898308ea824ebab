#include "support/csv.hpp"

#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lifebreak {
namespace {

std::string csv_field(const std::string& field) {
    const bool formula = trimmed(field).find_first_of("=+-@") == 0 && !to_number<double>(field);
    const std::string text = formula ? "'" + field : field;
    // In many countries a spreadsheet splits at semicolons, and a formula could follow one.
    return text.find_first_of(",;\"\r\n") == std::string::npos
               ? text
               : fmt::format("\"{}\"", fmt::join(split(text, '"'), "\"\""));
}

} // namespace

std::string as_csv(const Table& rows) {
    std::vector<std::string> lines;
    for (std::vector<std::string> row : rows) {
        std::ranges::transform(row, row.begin(), csv_field);
        lines.push_back(fmt::to_string(fmt::join(row, ",")));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace lifebreak
