#pragma once

#include "search/soup_tally.hpp"
#include "survey/soup_kind.hpp"

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace lifebreak {

namespace vulkan {
class Device;
}

/// Where a search runs.
struct SearchHardware {
    /// 0 for one on each core.
    int threads = 0;
    /// Null for none.
    std::shared_ptr<vulkan::Device> device;
};

/// The device that those engines would step a large world on, or null. One that is not asked for by name is left out if
/// it is software, or if the rule has no circuit; for one that is, the latter is an InputError.
[[nodiscard]] std::shared_ptr<vulkan::Device> device_for(const Rule& rule, const EngineFactory& make_engine,
                                                         bool is_asked_for);

/// How many soups `explodes` tries.
constexpr std::uint64_t trial_soups = 32;

/// Whether over a quarter of a seed's first soups never settle, so that a search would be slow and find little.
[[nodiscard]] bool explodes(const SoupKind& kind, std::uint64_t seed, const GiveUp& give_up = {});

/// A search on threads of its own. Its tally is always that of the range's first soups, with none left out.
class SoupSearch {
public:
    /// `so_far` is the tally of the range's first soups, which are not run again.
    SoupSearch(SoupKind kind, SoupRange range, SoupTally so_far, const SearchHardware& hardware);

    /// Returns whether all soups are done. Throws what a thread has thrown.
    [[nodiscard]] bool wait(std::chrono::milliseconds longest);
    [[nodiscard]] SoupTally tally() const;
    [[nodiscard]] std::uint64_t soups_done() const;

private:
    void work(const std::shared_ptr<vulkan::Device>& device, const std::stop_token& stop);
    void hand_in(std::uint64_t first, SoupTally block);

    const SoupKind kind_;
    const SoupRange range_;
    const std::uint64_t threads_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    SoupTally tally_;
    std::uint64_t next_;
    /// Blocks that are waiting for an earlier one, by their first soups.
    std::map<std::uint64_t, SoupTally> early_;
    std::exception_ptr failure_;
    std::vector<std::jthread> workers_;
};

} // namespace lifebreak
