#include "arena/bot_player.hpp"

#include "arena/conversation.hpp"
#include "arena/paddle_message.hpp"
#include "game/native_bots.hpp"
#include "game/territory_match.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr std::string_view territory_members(bool moved) {
    return moved ? R"(,"done":true,"success":true)" : R"(,"done":false,"success":false)";
}

template <typename Base>
class BotPlayer : public Base {
public:
    explicit BotPlayer(std::unique_ptr<Conversation> conversation) : conversation_{std::move(conversation)} {}

    [[nodiscard]] std::string name() const override { return conversation_->name(); }
    [[nodiscard]] std::optional<std::string> fault() const override { return conversation_->fault(); }
    [[nodiscard]] BotNotes notes(const Match& /*match*/, int /*seat*/) const override { return conversation_->notes(); }
    [[nodiscard]] BotLog log() const override { return conversation_->log_by_move(); }

protected:
    std::unique_ptr<Conversation> conversation_;
};

class TerritoryBotPlayer final : public BotPlayer<Player> {
public:
    using BotPlayer::BotPlayer;

    void look(const Match& match, int seat) override {
        const auto& territory = dynamic_cast<const TerritoryMatch&>(match);
        conversation_->ask(match.ticks() == 0 ? "" : territory_members(territory.walker(seat).moved));
    }

    [[nodiscard]] BotNotes notes(const Match& match, int seat) const override {
        BotNotes notes = conversation_->notes();
        const TerritoryMatch::Walker& walker = dynamic_cast<const TerritoryMatch&>(match).walker(seat);
        notes.moves->blocked = walker.blocked;
        notes.moves->wasted = walker.wasted;
        return notes;
    }

    int input() override {
        const std::optional<Answer> answer = conversation_->answer();
        const Move move = answer ? move_named(answer->direction) : Move::stay;
        if (answer && move == Move::stay) {
            conversation_->count_idle_answer(fmt::format(
                R"(has {}, where "up", "down", "left" or "right" is needed)",
                answer->direction.empty() ? "no direction" : "the direction " + in_quotes(answer->direction)));
        }
        return static_cast<int>(move);
    }
};

class PaddleBotPlayer final : public BotPlayer<PaddlePlayer> {
public:
    using BotPlayer::BotPlayer;

private:
    void see(const Observation& observation) override {
        if (!conversation_->stopped()) {
            conversation_->ask(message_.members_for(observation));
        }
    }

    std::optional<double> target() override {
        const std::optional<Answer> answer = conversation_->answer();
        if (answer && !answer->target) {
            conversation_->count_idle_answer("has no number as its target");
        }
        serves_ = answer && answer->serve;
        return answer ? answer->target : std::nullopt;
    }

    [[nodiscard]] bool serves() const override { return serves_; }

    PaddleMessage message_;
    bool serves_ = false;
};

} // namespace

std::unique_ptr<Player> make_player(const Bot& bot, const MatchSettings& settings, int seat,
                                    std::shared_ptr<BotMonitor> monitor) {
    if (bot.kind == Bot::Kind::native) {
        return make_native_bot(bot.text, settings, seat);
    }
    // The game's own random numbers are drawn for ticks, and no game has this many.
    const SeededRandom random = SeededRandom{settings.seed}.of(~std::uint64_t{0}).of(seat);
    const auto start = bot.kind == Bot::Kind::script ? start_script : start_program;
    auto conversation = start(bot, random, monitor ? std::move(monitor) : std::make_shared<BotMonitor>());
    if (has_paddles(settings.game)) {
        return std::make_unique<PaddleBotPlayer>(std::move(conversation));
    }
    return std::make_unique<TerritoryBotPlayer>(std::move(conversation));
}

} // namespace lifebreak
