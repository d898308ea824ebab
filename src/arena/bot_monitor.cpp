#include "arena/bot_monitor.hpp"

#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {

std::string BotUsage::idle_warning() const {
    return idle_answers == 0
               ? ""
               : fmt::format("{} of its answers did nothing: {}", with_commas(idle_answers), first_idle_answer);
}

std::string BotMonitor::log() const {
    const std::scoped_lock lock{mutex_};
    return printable(log_);
}

BotLog BotMonitor::log_by_move() const {
    const std::scoped_lock lock{mutex_};
    return kept_log_.entries();
}

std::optional<Fault> BotMonitor::fault() const {
    const std::scoped_lock lock{mutex_};
    return fault_;
}

BotUsage BotMonitor::usage() const {
    const std::scoped_lock lock{mutex_};
    return usage_;
}

void BotMonitor::add_to_log(std::uint64_t move, std::string_view text) {
    constexpr std::size_t least_kept = 32 << 10;
    const std::scoped_lock lock{mutex_};
    kept_log_.add(move, text);
    log_ += text;
    if (log_.size() > 2 * least_kept) {
        const std::size_t cut = log_.size() - least_kept;
        const std::size_t line_end = log_.find('\n', cut);
        log_.erase(0, line_end < log_.size() - 1 ? line_end + 1 : cut);
    }
}

void BotMonitor::set_fault(Fault fault) {
    const std::scoped_lock lock{mutex_};
    fault_ = std::move(fault);
}

void BotMonitor::set_usage(const BotUsage& usage) {
    const std::scoped_lock lock{mutex_};
    usage_ = usage;
}

} // namespace lifebreak
