#include "gpu/shape_search.hpp"

#include "support/stopwatch.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

template <typename Choice>
Choice climb(const Choice& start, const auto& near_to, const auto& cost, double seconds) {
    // A smaller gain than this may be noise.
    constexpr double margin = 0.97;
    const Stopwatch stopwatch;
    Choice best = start;
    double best_cost = cost(start);
    std::vector<Choice> tried{start};
    while (stopwatch.seconds() < seconds) {
        const std::vector<Choice> near = near_to(best);
        const auto next =
            std::ranges::find_if(near, [&](const Choice& choice) { return std::ranges::count(tried, choice) == 0; });
        if (next == near.end()) {
            break;
        }
        tried.push_back(*next);
        const double next_cost = cost(*next);
        if (next_cost >= margin * best_cost) {
            continue;
        }
        // The best may have been timed while something else was running.
        best_cost = std::min(best_cost, cost(best));
        if (next_cost < margin * best_cost) {
            best = *next;
            best_cost = next_cost;
        }
    }
    return best;
}

} // namespace

std::vector<KernelShape> shapes_near(const KernelShape& shape, const ShapeProblem& problem) {
    std::vector<KernelShape> shapes;
    const auto offer = [&](int words, int rows, int generations, int strip_rows) {
        const KernelShape near{shape.shuffles, words, shape.pairs, rows, generations, strip_rows};
        if (near != shape && is_usable(near, problem) && strip_rows < 2 * problem.world.height) {
            shapes.push_back(near);
        }
    };
    const auto& [shuffles, words, pairs, rows, generations, strip_rows] = shape;
    offer(words, rows, generations, strip_rows * 2);
    offer(words, rows, generations, strip_rows / 2);
    // Registers and code size bound the products, so moves that keep those come before the others.
    offer(words / 2, rows, generations * 2, strip_rows);
    offer(words * 2, rows, generations / 2, strip_rows);
    offer(words / 2, rows * 2, generations, strip_rows);
    offer(words * 2, rows / 2, generations, strip_rows);
    offer(words * 2, rows, generations, strip_rows);
    offer(words, rows, generations * 2, strip_rows);
    offer(words, rows * 2, generations, strip_rows);
    offer(words + (pairs ? 2 : 1), rows, generations, strip_rows);
    offer(words - (pairs ? 2 : 1), rows, generations, strip_rows);
    offer(words, rows, generations / 2, strip_rows);
    offer(words, rows / 2, generations, strip_rows);
    return shapes;
}

KernelShape search_shape(const ShapeProblem& problem, const KernelShape& start,
                         const std::function<double(const KernelShape&)>& cost, double seconds) {
    return climb(
        start, [&](const KernelShape& shape) { return shapes_near(shape, problem); }, cost, seconds);
}

int search_strip_rows(int start, int most, const std::function<double(int)>& cost, double seconds) {
    return climb(
        start,
        [&](int rows) {
            return std::vector{std::min(2 * rows, most), std::max(rows / 2, 1)};
        },
        cost, seconds);
}

} // namespace lifebreak
