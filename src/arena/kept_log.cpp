#include "arena/kept_log.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// What an entry takes in a replay besides its text.
constexpr std::size_t bytes_an_entry = 10;

void append_entry(BotLog& log, const LogEntry& entry) {
    if (!log.empty() && log.back().move == entry.move) {
        log.back().text += entry.text;
    } else {
        log.push_back(entry);
    }
}

} // namespace

void KeptLog::add(std::uint64_t move, std::string_view text) {
    while (!text.empty()) {
        const LogEntry piece{move, std::string{whole_characters(text, half_ / 2)}};
        text.remove_prefix(piece.text.size());
        const std::size_t bytes = piece.text.size() + bytes_an_entry;
        if (end_.empty() && start_bytes_ + bytes <= half_) {
            append_entry(start_, piece);
            start_bytes_ += bytes;
            continue;
        }
        end_.push_back(piece);
        for (end_bytes_ += bytes; end_bytes_ > half_; end_.pop_front()) {
            end_bytes_ -= end_.front().text.size() + bytes_an_entry;
            left_out_ += end_.front().text.size();
        }
    }
}

BotLog KeptLog::entries() const {
    BotLog log = start_;
    if (left_out_ > 0) {
        const std::string_view line_end = log.back().text.ends_with('\n') ? "" : "\n";
        log.back().text += fmt::format("{}[{} bytes of the log are left out here]\n", line_end, with_commas(left_out_));
    }
    for (const LogEntry& entry : end_) {
        append_entry(log, entry);
    }
    return log;
}

std::string log_text(std::span<const LogEntry> log) {
    std::string text;
    for (const LogEntry& entry : log) {
        const std::string_view lines = entry.text;
        for (const std::string_view line :
             split(lines.substr(0, lines.size() - (lines.ends_with('\n') ? 1 : 0)), '\n')) {
            text += fmt::format("{:>5} | {}\n", entry.move, printable(line));
        }
    }
    return text;
}

} // namespace lifebreak
