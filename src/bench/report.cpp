#include "bench/report.hpp"

#include "platform/machine.hpp"

#include <algorithm>

namespace lifebreak {

bool BenchReport::agree() const {
    return std::ranges::all_of(rounds, &BenchRound::agree);
}

const EngineInfo* BenchReport::find_engine(EngineKind kind) const {
    for (const BenchRound& round : rounds) {
        for (const EngineTiming& timing : round.cells.timings) {
            if (timing.engine.kind == kind) {
                return &timing.engine;
            }
        }
    }
    return nullptr;
}

BenchReport new_bench_report(std::string start) {
    return {.version = LIFEBREAK_VERSION, .processor = platform::processor_name(), .start = std::move(start)};
}

} // namespace lifebreak
