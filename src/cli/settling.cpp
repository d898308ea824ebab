#include "cli/settling.hpp"

#include "cli/output.hpp"
#include "cli/progress_bar.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {

Stability look_for_stability(const Simulation& world, const EngineFactory& make_engine,
                             std::optional<std::uint64_t> longest) {
    constexpr std::uint64_t usual_longest = 1'000'000;
    catch_interruption();
    Stability stability;
    {
        ProgressBar bar;
        const Stopwatch total;
        stability = find_stability(world, make_engine, longest.value_or(usual_longest), [&] {
            bar.show(0, fmt::format("{:.0f} s into looking for the end", total.seconds()));
            return interruption_requested();
        });
    }
    if (!stability.is_reached && !interruption_requested()) {
        print_warnings(
            {fmt::format("the world was not seen to settle in {} generations", with_commas(stability.after))});
        stability.after = longest.value_or(stability.after);
    }
    return stability;
}

} // namespace lifebreak
