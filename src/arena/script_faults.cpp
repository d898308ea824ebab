#include "arena/script_faults.hpp"

#include "bot_runner/limits.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

/// One line of a call stack.
struct Call {
    std::string_view function;
    std::string_view file;
    int line = 0;

    bool operator==(const Call&) const = default;
};

/// Reads "at FUNCTION (FILE:LINE:COLUMN)" or "at FILE:LINE:COLUMN". A built-in function gives no line.
Call parse_call(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with("at ") ? 3 : text.size());
    Call call;
    if (const std::size_t bracket = text.find(" ("); text.ends_with(')') && bracket != std::string_view::npos) {
        call.function = text.substr(0, bracket);
        text = text.substr(bracket + 2, text.size() - bracket - 3);
    }
    text = text.substr(0, text.rfind(':'));
    call.file = text.substr(0, text.rfind(':'));
    call.line = to_number<int>(text.substr(text.rfind(':') + 1)).value_or(0);
    return call;
}

std::string_view line_of(std::string_view script, int number) {
    const std::vector<std::string_view> lines = split(script, script.find('\n') == script.npos ? '\r' : '\n');
    return number >= 1 && number <= std::ssize(lines) ? trimmed(lines[number - 1]) : "";
}

/// The calls in the bot's own files. A run of equal ones, as in a recursion, counts once.
std::vector<Call> calls_in(const Bot& bot, std::string_view stack) {
    constexpr std::size_t most_calls = 12;
    std::vector<Call> calls;
    for (const std::string_view line : split(stack, '\n')) {
        const Call call = parse_call(line);
        if (call.line > 0 && std::ranges::count(bot.sources, call.file, &SourceFile::name) > 0 &&
            calls.size() < most_calls && (calls.empty() || call != calls.back())) {
            calls.push_back(call);
        }
    }
    return calls;
}

std::string abridged(std::string_view text) {
    constexpr std::size_t longest = 200;
    return text.size() <= longest ? std::string{text} : std::string{whole_characters(text, longest)} + "...";
}

/// The advice for an error whose message holds `sign`.
struct Advice {
    std::string_view sign;
    std::string_view text;
};

constexpr std::string_view node_only =
    "Only Node.js has that. Use `import` for a file of your own, or run the bot as node:FILE.js, with no sandbox.";
constexpr std::string_view no_page = "A bot runs like a Web Worker, without a page or a network.";
constexpr auto advice_on_errors = std::to_array<Advice>({
    {"'require' is not defined", node_only},
    {"'process' is not defined", node_only},
    {"'module' is not defined", node_only},
    {"'window' is not defined", no_page},
    {"'document' is not defined", no_page},
    {"'fetch' is not defined", no_page},
    {"outside the bot's folder", R"(A bot imports only from its own folder and below, as in "./map.js".)"},
    {"not among the bot's files",
     R"(Give the whole name of a .js or .mjs file in the bot's folder as a plain string, as in "./map.js".)"},
    {"expression: ''", "A bracket, a brace or a quote is not closed."},
    {"unexpected end of", "A bracket, a brace or a quote is not closed."},
    {"stack limit", "It recursed too deeply; use a loop and a list."},
});

Fault out_of_memory() {
    return {.cause = "ran out of memory", .advice = fmt::format("It has {} MiB.", max_script_heap_bytes >> 20)};
}

Fault error_fault(std::string_view error, bool while_compiling) {
    // QuickJS joins strings without copying them, so one that keeps doubling meets this limit first.
    if (error == "RangeError: string too long") {
        return out_of_memory();
    }
    if (error == "RangeError: stack overflow" || error == "SyntaxError: stack overflow") {
        error = "RangeError: call stack limit";
    }
    const auto* advice =
        std::ranges::find_if(advice_on_errors, [&](const Advice& one) { return error.find(one.sign) != error.npos; });
    return {.cause = fmt::format("{} {}", while_compiling ? "has a" : "threw", abridged(error)),
            .advice = advice == advice_on_errors.end() ? "" : std::string{advice->text}};
}

Fault fault_without_place(wire::Kind kind, std::string_view text) {
    const std::string how_to_answer = "Call postMessage once for each message, with an object that repeats its id.";
    switch (kind) {
    case wire::Kind::syntax_error:
    case wire::Kind::exception:
        return error_fault(text, kind == wire::Kind::syntax_error);
    case wire::Kind::over_budget:
        return {.cause = "went over its instruction budget",
                .advice = fmt::format("It has {} instructions a message, and {} more in a game. Look for an endless "
                                      "loop, or promises that never end.",
                                      with_commas(instruction_quota.allowance), with_commas(instruction_quota.bank))};
    case wire::Kind::out_of_time:
        return {.cause = "went over its budget of processor time",
                .advice = "Look for a regular expression that backtracks, or a search of a huge array or string."};
    case wire::Kind::out_of_memory:
        return out_of_memory();
    case wire::Kind::no_handler:
        return {.cause = "gave no reply, since it has no onmessage handler",
                .advice = "Start with: onmessage = function (event) { ... };"};
    case wire::Kind::no_reply:
        return {.cause = "gave no reply", .advice = how_to_answer};
    case wire::Kind::second_reply:
        return {.cause = "answered one message twice", .advice = how_to_answer};
    case wire::Kind::not_an_object:
        return {.cause = fmt::format("answered {}, which is not an object", abridged(text)), .advice = how_to_answer};
    case wire::Kind::closed:
        return {"exited by calling close()"};
    default:
        return {"crashed"};
    }
}

} // namespace

Fault script_fault(const Bot& bot, wire::Kind kind, std::string_view text, std::string_view stack) {
    constexpr std::size_t longest_code = 160;
    Fault fault = fault_without_place(kind, text);
    const std::vector<Call> calls = calls_in(bot, stack);
    for (const Call& call : calls) {
        const std::string place = fmt::format("{}:{}", call.file, call.line);
        const bool named = !call.function.empty() && !call.function.starts_with('<');
        fault.stack.push_back(on_one_line(named ? fmt::format("{} ({})", abridged(call.function), place) : place));
    }
    if (!calls.empty()) {
        const auto source = std::ranges::find(bot.sources, calls[0].file, &SourceFile::name);
        fault.line = calls[0].line;
        fault.module = source == bot.sources.begin() ? "" : on_one_line(source->name);
        fault.code = on_one_line(whole_characters(line_of(source->text, fault.line), longest_code));
    }
    return fault;
}

} // namespace lifebreak
