#include "bench/hash_ledger.hpp"

#include <algorithm>

namespace lifebreak {

void HashLedger::record(std::size_t engine, std::uint64_t generation, std::uint64_t hash) {
    generations_.at(engine).insert(generation);
    const FirstHash& first = first_hashes_.try_emplace(generation, FirstHash{hash, engine}).first->second;
    if (first.hash != hash && (!disagreement_ || generation < disagreement_->generation)) {
        disagreement_ = {generation, first.engine, engine};
    }
}

std::optional<std::uint64_t> HashLedger::next_generation(std::uint64_t from) const {
    const auto next = first_hashes_.lower_bound(from);
    return next == first_hashes_.end() ? std::nullopt : std::optional{next->first};
}

HashCheck HashLedger::check(std::optional<GpuAndCpu> pair) const {
    HashCheck check{.disagreement = disagreement_};
    for (const auto& entry : first_hashes_) {
        const std::uint64_t generation = entry.first;
        const auto reached = [&](const std::set<std::uint64_t>& hashed) { return hashed.contains(generation); };
        if (std::ranges::all_of(generations_, reached)) {
            check.common_generation = generation;
        }
        if (pair && reached(generations_of(pair->gpu)) && reached(generations_of(pair->cpu))) {
            check.gpu_cpu_generation = generation;
        }
    }
    return check;
}

} // namespace lifebreak
