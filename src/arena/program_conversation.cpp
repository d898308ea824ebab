#include "arena/conversation.hpp"

#include "game/json_fields.hpp"
#include "support/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

std::optional<double> number_in(const ParsedJson& reply, const char* name) {
    const auto found = reply.find(name);
    return found != reply.end() && found->is_number() ? std::optional{found->get<double>()} : std::nullopt;
}

Answer parse_answer(std::string_view line) {
    const ParsedJson reply = ParsedJson::parse(line, nullptr, false);
    if (!reply.is_object()) {
        throw Fault{.cause = fmt::format("answered {}, which is not a JSON object", in_quotes(line)),
                    .advice = "Standard output is for answers only; write anything else to standard error."};
    }
    const auto direction = reply.find("direction");
    return {number_in(reply, "id"),
            direction != reply.end() && direction->is_string() ? direction->get<std::string>() : "",
            number_in(reply, "target")};
}

/// An exec: bot, which answers in lines of JSON.
class ProgramConversation final : public Conversation {
public:
    ProgramConversation(const Bot& bot, Luck luck, std::shared_ptr<BotMonitor> monitor)
        : Conversation{bot, luck, std::move(monitor), program_waiting_time} {}

private:
    void send(std::string_view members, const Foresight& /*foresight*/) override {
        process_.send(message_line(id_of(usage_.messages), members));
    }

    std::optional<Answer> take_answer() override {
        std::string& output = process_.output();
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
};

} // namespace

std::unique_ptr<Conversation> start_program(const Bot& bot, Luck luck, std::shared_ptr<BotMonitor> monitor) {
    return std::make_unique<ProgramConversation>(bot, luck, std::move(monitor));
}

} // namespace lifebreak
