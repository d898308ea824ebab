#include "ui/session/history.hpp"

#include <lifebreak/error.hpp>

#include <numeric>
#include <utility>

namespace lifebreak {
namespace {

constexpr std::size_t most_history_steps = 1000;

/// Copying it at each click would not be felt.
bool quick_to_copy(const Simulation& world) {
    return Grid::bytes_for(world.size(), plane_count(world.rule())) <= 16 << 20;
}

} // namespace

void History::apply(Simulation& world, const Change& change, std::uint64_t gesture, bool running) {
    const bool continues = !past_.empty() && future_.empty() && gesture != 0 && past_.back().gesture == gesture &&
                           past_.back().name == change.name;
    const bool joins_run = running && stepping_ && change.regions && !quick_to_copy(world);
    if (joins_run || (continues && past_.back().whole)) {
        change.apply(world);
    } else {
        const bool whole = !change.regions || (running && quick_to_copy(world));
        std::optional<Memento> memento = remember(world, change.name, whole ? std::nullopt : change.regions);
        change.apply(world);
        stepping_ = whole && running;
        if (memento && continues && !whole) {
            std::vector<Patch>& patches = past_.back().patches;
            patches.insert(patches.end(), memento->patches.begin(), memento->patches.end());
        } else {
            if (memento) {
                memento->gesture = gesture;
            }
            push(std::move(memento));
        }
    }
    if (change.restarts) {
        start_.reset();
    }
}

void History::before_stepping(const Simulation& world, bool afresh) {
    const bool new_step = !stepping_ || (afresh && quick_to_copy(world));
    if (!new_step && start_) {
        return;
    }
    std::optional<Memento> memento = remember(world, "run", std::nullopt);
    if (!start_) {
        start_ = {memento ? memento->patches.front().cells : nullptr, world.generation()};
    }
    if (new_step) {
        push(std::move(memento));
    }
    stepping_ = true;
}

void History::reset(Simulation& world, const EngineFactory& make_engine, bool running) {
    if (!start_) {
        return;
    }
    if (!start_->cells) {
        throw RunError("this world is too large for its start to have been kept. Open it again instead.");
    }
    const auto restore = [&, start = *start_](Simulation& target) {
        if (target.size() != start.cells->size()) {
            target = target.copied_to(make_engine, start.cells->size());
        }
        target.write({}, *start.cells);
        target.set_generation(start.generation);
    };
    apply(world, {.name = "reset", .apply = restore, .restarts = true}, 0, running);
}

std::optional<History::Memento> History::remember(const Simulation& world, const std::string& name,
                                                  const std::optional<std::vector<Rect>>& regions) const {
    const std::vector<Rect> kept = regions.value_or(std::vector{Rect::all_of(world.size())});
    const auto add_bytes = [&](std::uint64_t sum, Rect region) {
        return sum + Grid::bytes_for(region.size(), plane_count(world.rule()));
    };
    if (std::accumulate(kept.begin(), kept.end(), std::uint64_t{0}, add_bytes) > budget_bytes_ / 4) {
        return std::nullopt;
    }
    Memento memento{name, 0, world.size(), world.rule(), world.generation(), world.comments(), start_, {}, !regions};
    for (const Rect& region : kept) {
        memento.patches.push_back({region.corner(), std::make_shared<const Grid>(world.read(region))});
    }
    return memento;
}

void History::push(std::optional<Memento> memento) {
    future_.clear();
    if (!memento) {
        past_.clear();
        return;
    }
    past_.push_back(std::move(*memento));
    std::uint64_t bytes = 0;
    std::size_t kept = 0;
    for (auto step = past_.rbegin(); step != past_.rend() && kept < most_history_steps; ++step, ++kept) {
        for (const Patch& patch : step->patches) {
            bytes += patch.cells->words().size_bytes();
        }
        if (bytes > budget_bytes_) {
            break;
        }
    }
    past_.erase(past_.begin(), past_.end() - static_cast<std::ptrdiff_t>(kept));
}

void History::travel(Simulation& world, const EngineFactory& make_engine, std::deque<Memento>& from,
                     std::deque<Memento>& to) {
    if (from.empty()) {
        return;
    }
    const Memento& target = from.back();
    std::vector<Rect> regions;
    for (const Patch& patch : target.patches) {
        regions.push_back(Rect::at(patch.corner, patch.cells->size()));
    }
    std::optional<Memento> way_back =
        remember(world, target.name, target.whole ? std::nullopt : std::optional{regions});

    if (world.size() != target.size) {
        world = Simulation{make_engine, target.size, target.rule};
    }
    world.set_rule(target.rule);
    for (auto patch = target.patches.rbegin(); patch != target.patches.rend(); ++patch) {
        world.write(patch->corner, *patch->cells);
    }
    world.set_generation(target.generation);
    world.set_comments(target.comments);
    start_ = target.start;
    stepping_ = false;

    from.pop_back();
    if (way_back) {
        to.push_back(std::move(*way_back));
    } else {
        to.clear();
    }
}

} // namespace lifebreak
