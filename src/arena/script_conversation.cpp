#include "arena/conversation.hpp"

#include "arena/script_faults.hpp"
#include "arena/script_tokens.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <cmath>

namespace lifebreak {
namespace {

/// A script stops itself by counting, so the clock is only for a process that something has suspended or broken.
constexpr TimeLimit script_waiting_time{.reserve = 120'000, .top_up = 120'000};

std::optional<double> unless_nan(double number) {
    return std::isnan(number) ? std::nullopt : std::optional{number};
}

template <typename Plain>
std::string bytes_of(const Plain& value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string with_size(const std::string& text) {
    return bytes_of(wire::TextSize{text.size()}) + text;
}

/// A JavaScript bot, whose runner reports for it.
class ScriptConversation final : public Conversation {
public:
    ScriptConversation(const Bot& bot, SeededRandom random, std::shared_ptr<BotMonitor> monitor)
        : Conversation{bot, random, std::move(monitor), script_waiting_time} {
        const wire::Setup setup{.seed = random.of(0).bits(),
                                .file_count = static_cast<std::uint32_t>(bot.sources.size()),
                                .is_module = is_module(bot) ? 1U : 0U};
        std::string bytes = bytes_of(setup);
        for (const SourceFile& file : bot.sources) {
            bytes += with_size(file.name) + with_size(prepared_for_runner(file.text));
        }
        process_.send(bytes);
    }

private:
    void send(const std::string& line) override { process_.send(with_size(line)); }

    std::optional<Answer> take_answer() override {
        std::string_view unread = process_.output();
        std::optional<Answer> answer;
        for (std::optional<RunnerReport> report; !answer && (report = take_runner_report(unread));) {
            answer = read_report(report->header, report->text);
        }
        process_.output().erase(0, process_.output().size() - unread.size());
        return answer;
    }

    std::optional<Answer> read_report(const wire::Report& report, std::string_view text) {
        if (report.kind == wire::Kind::log) {
            log(text);
            return std::nullopt;
        }
        if (report.kind == wire::Kind::no_sandbox) {
            throw RunError("JavaScript bots need seccomp filters, which this kernel refuses");
        }
        if (report.kind == wire::Kind::no_meter) {
            throw RunError(
                fmt::format("the instructions of JavaScript bots cannot be counted with {}", script_engine()));
        }
        if (report.kind == wire::Kind::stack) {
            stack_ = text;
            return std::nullopt;
        }
        count_usage(report);
        if (report.kind != wire::Kind::answer) {
            throw script_fault(bot_, report.kind, text, stack_);
        }
        return Answer{unless_nan(report.id), std::string{text}, unless_nan(report.target), report.serve == 1};
    }

    void count_usage(const wire::Report& report) {
        instructions_.spend(static_cast<std::uint32_t>(report.instructions));
        instructions_.start_next_message();
        usage_.instructions += report.instructions;
        usage_.most_instructions = std::max(usage_.most_instructions, report.instructions);
        usage_.instructions_from_bank = instructions_.drawn();
        usage_.peak_heap_bytes = report.peak_heap_bytes;
    }

    /// The call stack that precedes a fault.
    std::string stack_;
    Budget instructions_{instruction_quota};
};

} // namespace

std::unique_ptr<Conversation> start_script(const Bot& bot, SeededRandom random, std::shared_ptr<BotMonitor> monitor) {
    if constexpr (LIFEBREAK_SCRIPT_BOTS == 0) {
        throw RunError(bot.name + " is a JavaScript bot, and this Lifebreak was built without them. "
                                  "Fill every seat with another kind, such as node:FILE.js or exec:COMMAND.");
    }
    return std::make_unique<ScriptConversation>(bot, random, std::move(monitor));
}

} // namespace lifebreak
