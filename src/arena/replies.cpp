#include "arena/replies.hpp"

#include "arena/bot_monitor.hpp"
#include "bot_runner/limits.hpp"
#include "support/text.hpp"
#include "json/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstring>

namespace lifebreak {
namespace {

std::optional<double> number_in(const ParsedJson& reply, const char* name) {
    const auto found = reply.find(name);
    return found != reply.end() && found->is_number() ? std::optional{found->get<double>()} : std::nullopt;
}

std::string text_in(const ParsedJson& reply, const char* name) {
    const auto found = reply.find(name);
    return found != reply.end() && found->is_string() ? found->get<std::string>() : "";
}

Answer parse_answer(std::string_view line) {
    const ParsedJson reply = ParsedJson::parse(line, nullptr, false);
    if (!reply.is_object()) {
        throw Fault{.cause = fmt::format("answered {}, which is not a JSON object", in_quotes(line)),
                    .advice = line.starts_with('{')
                                  ? "JSON needs double quotes, and all of an answer on one line."
                                  : "Standard output is for answers only; write anything else to standard error."};
    }
    if (const auto thrown = reply.find("lifebreak:exception"); thrown != reply.end()) {
        return {.exception = Answer::Exception{text_in(*thrown, "error"), text_in(*thrown, "stack")}};
    }
    return {number_in(reply, "id"), text_in(reply, "direction"), number_in(reply, "target"),
            reply.contains("serve") && reply["serve"] == true};
}

} // namespace

std::optional<Answer> take_reply_line(std::string& output) {
    const std::size_t start = output.find_first_not_of(" \t\r\n");
    const std::size_t end = output.find('\n', start);
    if (std::min(end, output.size()) > max_reply_bytes) {
        throw Fault{fmt::format("wrote more than {} KiB without finishing an answer", max_reply_bytes >> 10)};
    }
    if (end == std::string::npos) {
        return std::nullopt;
    }
    Answer answer = parse_answer(trimmed(std::string_view{output}.substr(0, end)));
    output.erase(0, end + 1);
    return answer;
}

std::optional<RunnerReport> take_runner_report(std::string_view& output) {
    wire::Report header;
    if (output.size() < sizeof header) {
        return std::nullopt;
    }
    std::memcpy(&header, output.data(), sizeof header);
    if (header.text_size > wire::max_text_size) {
        throw Fault{"crashed"};
    }
    if (output.size() < sizeof header + header.text_size) {
        return std::nullopt;
    }
    const std::string_view text = output.substr(sizeof header, header.text_size);
    output.remove_prefix(sizeof header + header.text_size);
    return RunnerReport{header, text};
}

} // namespace lifebreak
