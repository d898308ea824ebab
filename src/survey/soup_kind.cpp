#include "survey/soup_kind.hpp"

#include "rules/notation.hpp"

#include <fmt/format.h>

namespace lifebreak {

void SoupKind::check() const {
    if (rule.range() != 1) {
        throw InputError(
            fmt::format("only rules of range 1 can be searched, and {} has range {}", to_string(rule), rule.range()));
    }
    check_rule_fits(rule, {size, Edges::open()});
    if (std::max(size.width, size.height) > largest_side) {
        throw InputError(
            fmt::format("a search's soups can be {} cells a side at most, not {}", largest_side, to_string(size)));
    }
    static_cast<void>(Soup{density, 0});
}

Grid SoupKind::cells(std::uint64_t seed) const {
    const Rect whole = symmetry.fitted_in(Rect::all_of(size));
    return symmetry.cells({density, seed}, rule, whole, whole);
}

WorldRequest SoupKind::request_for(std::uint64_t seed) const {
    return {.rule = to_string(rule),
            .size = size,
            .soup = density,
            .seed = seed,
            .edges = Edges::open(),
            .symmetry = symmetry};
}

} // namespace lifebreak
