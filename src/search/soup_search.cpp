#include "search/soup_search.hpp"

#include "gpu/device_cells.hpp"
#include "patterns/history_states.hpp"
#include "rules/notation.hpp"
#include "search/soup_runner.hpp"
#include "support/cores.hpp"
#include "support/stopwatch.hpp"
#include "world/batch_sizer.hpp"

#include <fmt/format.h>

namespace lifebreak {

std::shared_ptr<vulkan::Device> device_for(const Rule& rule, const EngineFactory& make_engine, bool is_asked_for) {
    if (!has_circuit(rule_of_live_cells(rule))) {
        if (is_asked_for) {
            throw InputError(fmt::format("{} is too large a rule to search on a GPU; use the CPU", to_string(rule)));
        }
        return nullptr;
    }
    const auto cells = storage_of<DeviceCells>(make_engine(Size{1024, 1024}, {}));
    return cells && (is_asked_for || !cells->device()->info().is_software()) ? cells->device() : nullptr;
}

bool explodes(const SoupKind& kind, std::uint64_t seed, const GiveUp& give_up) {
    Catalogue catalogue{kind.rule};
    std::uint64_t settled = 0;
    std::uint64_t unsettled = 0;
    while (4 * settled < 3 * trial_soups && 4 * unsettled <= trial_soups) {
        const Grid cells = kind.cells(SoupRange{seed}.seed_at(settled + unsettled));
        Dish dish{Cluster{cells, {}, catalogue.stepper().planes()}, 0, catalogue};
        if (!dish.run_to_its_end(give_up)) {
            return false;
        }
        ++(dish.fate() == Dish::Fate::settled ? settled : unsettled);
    }
    return 4 * unsettled > trial_soups;
}

SoupSearch::SoupSearch(SoupKind kind, SoupRange range, SoupTally so_far, const SearchHardware& hardware)
    : kind_{std::move(kind)}, range_{range}, threads_{static_cast<std::uint64_t>(
                                                 hardware.threads > 0 ? hardware.threads : usable_core_count())},
      tally_{std::move(so_far)}, next_{tally_.soups} {
    kind_.check();
    while (workers_.size() < threads_) {
        workers_.emplace_back([this, device = hardware.device](const std::stop_token& stop) {
            try {
                work(device, stop);
            } catch (...) {
                const std::scoped_lock lock{mutex_};
                failure_ = std::current_exception();
                changed_.notify_all();
            }
        });
    }
}

bool SoupSearch::wait(std::chrono::milliseconds longest) {
    std::unique_lock lock{mutex_};
    const bool is_over = changed_.wait_for(lock, longest, [&] { return failure_ || tally_.soups >= range_.count(); });
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return is_over;
}

SoupTally SoupSearch::tally() const {
    const std::scoped_lock lock{mutex_};
    return tally_;
}

std::uint64_t SoupSearch::soups_done() const {
    const std::scoped_lock lock{mutex_};
    return tally_.soups;
}

void SoupSearch::work(const std::shared_ptr<vulkan::Device>& device, const std::stop_token& stop) {
    SoupRunner runner{kind_, device};
    // A device is well used only while a block has thousands of soups left, so its blocks are long.
    BatchSizer blocks{device ? 1 : 0.1};
    const std::uint64_t smallest_block = device ? 64 : 1;
    std::vector<std::uint64_t> seeds;
    for (std::unique_lock lock{mutex_}; next_ < range_.count(); lock.lock()) {
        const std::uint64_t rest = range_.count() - next_;
        seeds.resize(std::min(rest, std::max(smallest_block, std::min(blocks.next(), rest / threads_))));
        const std::uint64_t first = std::exchange(next_, next_ + seeds.size());
        const std::uint64_t shortest_long_life = tally_.shortest_long_life();
        lock.unlock();

        for (std::size_t at = 0; at < seeds.size(); ++at) {
            seeds[at] = range_.seed_at(first + at);
        }
        const Stopwatch stopwatch;
        auto block = runner.run(seeds, shortest_long_life, [&] { return stop.stop_requested(); });
        if (!block) {
            return;
        }
        blocks.record(seeds.size(), stopwatch.seconds());
        hand_in(first, std::move(*block));
    }
}

void SoupSearch::hand_in(std::uint64_t first, SoupTally block) {
    const std::scoped_lock lock{mutex_};
    early_.emplace(first, std::move(block));
    while (!early_.empty() && early_.begin()->first == tally_.soups) {
        tally_.add(early_.begin()->second);
        early_.erase(early_.begin());
    }
    changed_.notify_all();
}

} // namespace lifebreak
