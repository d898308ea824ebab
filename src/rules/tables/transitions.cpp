#include "rules/tables/transitions.hpp"

#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>

namespace lifebreak {
namespace {

struct NamedSymmetry {
    std::string_view name;
    int turns;
    bool mirrors;
};

std::vector<NamedSymmetry> symmetries_for(int neighbours) {
    switch (neighbours) {
    case 2:
        return {{"none", 1, false}, {"reflect", 2, false}};
    case 4:
        return {
            {"none", 1, false}, {"rotate4", 4, false}, {"rotate4reflect", 4, true}, {"reflect_horizontal", 1, true}};
    case 6:
        return {{"none", 1, false},
                {"rotate2", 2, false},
                {"rotate3", 3, false},
                {"rotate6", 6, false},
                {"rotate6reflect", 6, true}};
    default:
        return {{"none", 1, false},          {"rotate4", 4, false},       {"rotate8", 8, false},
                {"rotate4reflect", 4, true}, {"rotate8reflect", 8, true}, {"reflect_horizontal", 1, true}};
    }
}

} // namespace

std::vector<Offset> table_cells(std::string_view neighbourhood) {
    const std::string name = lower_case(neighbourhood);
    if (name == "moore") {
        return {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    }
    if (name == "vonneumann") {
        return {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    }
    if (name == "hexagonal") {
        return {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
    }
    if (name == "onedimensional") {
        return {{0, 0}, {-1, 0}, {1, 0}};
    }
    throw InputError(fmt::format("the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional, not {}",
                                 in_quotes(neighbourhood)));
}

TableSymmetry::TableSymmetry(std::string_view name, int neighbours) : permutes{lower_case(name) == "permute"} {
    const std::vector<NamedSymmetry> known = symmetries_for(neighbours);
    const auto found = std::ranges::find(known, lower_case(name), &NamedSymmetry::name);
    if (found == known.end() && !permutes) {
        std::vector<std::string_view> names(known.size());
        std::ranges::transform(known, names.begin(), &NamedSymmetry::name);
        throw InputError(fmt::format("with this neighborhood the symmetries must be {} or permute, not {}",
                                     fmt::join(names, ", "), in_quotes(name)));
    }
    for (int way = 0; !permutes && way < found->turns * (found->mirrors ? 2 : 1); ++way) {
        std::vector<int>& image = images.emplace_back();
        for (int place = 0; place < neighbours; ++place) {
            const int mirrored = way < found->turns ? place : neighbours - place;
            image.push_back((mirrored + way * neighbours / found->turns) % neighbours);
        }
    }
}

TransitionList::TransitionList(int states, std::vector<Offset> cells, TableSymmetry symmetry)
    : builder_{states}, cells_{std::move(cells)}, symmetry_{std::move(symmetry)} {}

void TransitionList::add(std::span<const StateSet> inputs, int output) {
    const auto neighbours = inputs.subspan(1);
    runs_.push_back(only(inputs.front(),
                         symmetry_.permutes ? in_any_order(neighbours, output) : in_each_image(neighbours, output)));
    for (int merges = std::countr_zero(++count_); merges > 0; --merges) {
        merge_last_two();
    }
}

RuleTree TransitionList::finished() {
    std::vector<Branch> unchanged;
    for (int state = 0; state < builder_.states(); ++state) {
        Branch branch = state;
        for (std::size_t level = 1; level < cells_.size(); ++level) {
            branch = only(StateSet{}.set(), branch);
        }
        unchanged.push_back(branch);
    }
    runs_.push_back(builder_.node(unchanged));
    while (runs_.size() > 1) {
        merge_last_two();
    }
    return builder_.finished(runs_.front(), cells_);
}

TransitionList::Branch TransitionList::only(const StateSet& fitting, Branch then) {
    std::array<Branch, max_states> children;
    for (int state = 0; state < builder_.states(); ++state) {
        children[state] = fitting[state] ? then : RuleTreeBuilder::undecided;
    }
    return builder_.node(std::span{children}.first(builder_.states()));
}

TransitionList::Branch TransitionList::in_each_image(std::span<const StateSet> neighbours, int output) {
    Branch all = RuleTreeBuilder::undecided;
    for (const std::vector<int>& image : symmetry_.images) {
        Branch branch = output;
        for (std::size_t place = image.size(); place-- > 0;) {
            branch = only(neighbours[image[place]], branch);
        }
        all = builder_.either(all, branch, static_cast<int>(neighbours.size()));
    }
    return all;
}

TransitionList::Branch TransitionList::in_any_order(std::span<const StateSet> neighbours, int output) {
    // Equal inputs are alike, so a partial match is known by how many of each kind it still needs.
    struct Kind {
        StateSet fitting;
        int count;
    };
    std::vector<Kind> kinds;
    for (const StateSet& fitting : neighbours) {
        const auto known = std::ranges::find(kinds, fitting, &Kind::fitting);
        ++(known == kinds.end() ? kinds.emplace_back(Kind{fitting, 0}) : *known).count;
    }
    // Those needs are the digits of an index.
    std::vector<Branch> by_needs{static_cast<Branch>(output)};
    for (int levels = 0; levels < std::ssize(neighbours);) {
        const std::size_t needs = by_needs.size();
        std::vector<Branch> ways;
        levels = 0;
        std::size_t unit = 1;
        for (const Kind& kind : kinds) {
            const auto needed = static_cast<int>(needs / unit % (kind.count + 1));
            if (needed > 0) {
                ways.push_back(only(kind.fitting, by_needs[needs - unit]));
            }
            levels += needed;
            unit *= kind.count + 1;
        }
        Branch any = RuleTreeBuilder::undecided;
        for (const Branch way : ways) {
            any = builder_.either(any, way, levels);
        }
        by_needs.push_back(any);
    }
    return by_needs.back();
}

void TransitionList::merge_last_two() {
    const Branch later = runs_.back();
    runs_.pop_back();
    runs_.back() = builder_.either(runs_.back(), later, static_cast<int>(cells_.size()));
}

} // namespace lifebreak
