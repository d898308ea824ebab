#include "cli/output.hpp"

#include "support/interruption.hpp"
#include "support/streams.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace lifebreak {

void print_result(std::string_view text) {
    write_to_standard_output(printable(text) + '\n');
}

void print_json(const Json& object) {
    print_result(object.dump(2, ' ', true, Json::error_handler_t::replace));
}

std::string aligned(const Table& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::string text;
    for (const auto& row : rows) {
        text += &row == &rows.front() ? "" : "\n";
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += column + 1 == row.size() ? row[column] : fmt::format("{:{}}  ", row[column], widths[column]);
        }
    }
    return text;
}

void print_message(std::string_view text) {
    std::cerr << "lifebreak: " + printable(text) + "\n";
}

void print_warnings(const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        print_message("warning: " + warning);
    }
}

void save_then_print(const std::function<void()>& save, const std::function<void()>& print) {
    try {
        save();
    } catch (const Error&) {
        print();
        throw;
    }
    print();
}

void end_if_interrupted(std::string_view message) {
    if (interruption_requested()) {
        print_message(message);
        // Closing a device may wait for a kernel that is being compiled.
        catch_interruption();
        throw Interrupted{};
    }
}

} // namespace lifebreak
