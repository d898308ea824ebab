#include "arena/conversation.hpp"

#include "arena/script_faults.hpp"

namespace lifebreak {
namespace {

/// An exec: or node: bot, which answers in lines of JSON.
class ProgramConversation final : public Conversation {
public:
    ProgramConversation(const Bot& bot, SeededRandom random, std::shared_ptr<BotMonitor> monitor)
        : Conversation{bot, random, std::move(monitor), program_waiting_time} {}

private:
    void send(const std::string& line) override { process_.send(line); }

    std::optional<Answer> take_answer() override {
        std::optional<Answer> answer = take_reply_line(process_.output());
        if (answer && answer->exception) {
            throw script_fault(bot_, wire::Kind::exception, answer->exception->error, answer->exception->stack);
        }
        return answer;
    }
};

} // namespace

std::unique_ptr<Conversation> start_program(const Bot& bot, SeededRandom random, std::shared_ptr<BotMonitor> monitor) {
    return std::make_unique<ProgramConversation>(bot, random, std::move(monitor));
}

} // namespace lifebreak
