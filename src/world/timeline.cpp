#include "world/timeline.hpp"

#include "support/stopwatch.hpp"
#include "world/batch_sizer.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace lifebreak {
namespace {

/// Stepping gets this many times as long as a checkpoint took, before the next is taken.
constexpr double stepping_per_checkpoint = 40;

/// Goes from one side of an edit to the other, or stays where it was.
void cross_edit(Simulation& world, const WorldCopy& from, const WorldCopy& to, const EngineFactory& make_engine) {
    try {
        to.restore(world, make_engine);
    } catch (const Outgrown&) {
        from.restore(world, make_engine);
        throw;
    }
}

} // namespace

std::uint64_t Timeline::Edit::bytes() const {
    return sizeof(Edits::value_type) + (before ? before->bytes() + after->bytes() : 0);
}

void Timeline::step(Simulation& world, std::uint64_t generations, const GiveUp& give_up) {
    world.check_step(generations);
    if (generations == 0) {
        return;
    }
    if (!has_checkpoint_behind()) {
        take_checkpoint(world, false);
    }
    advance(world, generations, give_up, [&](std::uint64_t done) {
        drop_future();
        last_ = now_ += done;
        // A pattern that grows too large keeps the checkpoints from its youth.
        if (checkpoints_.empty() || (!world.space().is_unbounded() && !can_keep(world))) {
            forget_everything();
        }
    });
}

void Timeline::edit(Simulation& world, const std::optional<std::vector<Rect>>& regions,
                    const std::function<void(Simulation&)>& apply) {
    const auto copy_regions = [&] {
        return regions && worth_patching(world, *regions) ? std::make_unique<const WorldCopy>(world, *regions)
                                                          : nullptr;
    };
    const Rule rule = world.rule();
    const std::uint64_t generation = world.generation();
    Edit edit{.before = copy_regions()};
    // Only an unbounded world can outgrow its engine half way through an edit.
    const bool needs_whole = !edit.before && (!has_checkpoint_behind() || world.space().is_unbounded());
    const std::shared_ptr<const WorldCopy> whole = needs_whole ? take_checkpoint(world, false) : nullptr;
    apply_or_take_back(world, whole ? whole.get() : edit.before.get(), apply);

    drop_future();
    last_ = now_ += 1;
    try {
        edit.changes_rule = world.rule() != rule;
        edit.restarts = world.generation() != generation;
        edit.after = edit.before ? copy_regions() : nullptr;
        // Losing states kills cells anywhere.
        const bool patched = edit.before && edit.after && world.rule().states() >= rule.states();
        was_too_large_ = patched ? was_too_large_ : !can_keep(world);
        if (!patched && (checkpoints_.empty() || was_too_large_)) {
            forget_everything();
            return;
        }
        if (!patched) {
            edit.before.reset();
            edit.after.reset();
        }
        bytes_ += edit.bytes();
        edit_bytes_since_pin_ += edit.bytes();
        edits_.emplace(now_ - 1, std::move(edit));
        // The past is forgotten up to a checkpoint, so a long row of edits needs some in between.
        if (!patched || edit_bytes_since_pin_ > budget_bytes_ / 8) {
            take_checkpoint(world, true);
        }
        keep_to_budget(world);
    } catch (...) {
        last_resort_ = checkpoints_.empty() ? last_resort_ : checkpoints_.rbegin()->second.world;
        // A past with a gap in it would bring back worlds that never were.
        forget_everything();
        throw;
    }
}

std::shared_ptr<const WorldCopy> Timeline::pin(const Simulation& world) {
    return take_checkpoint(world, true);
}

void Timeline::travel(Simulation& world, Moment target, const EngineFactory& make_engine, const StepLimit& limit) {
    assert(first_ <= target && target <= last_);
    if (!checkpoints_.empty() && !can_unwind_to(target)) {
        const auto later = checkpoints_.upper_bound(target);
        const auto& [moment, checkpoint] = *(later == checkpoints_.begin() ? later : std::prev(later));
        if (target < now_ || (now_ < moment && moment <= target)) {
            checkpoint.world->restore(world, make_engine);
            now_ = moment;
            was_too_large_ = false;
            seconds_stepped_since_ = 0;
        }
    }
    for (; now_ > target; now_ -= 1) {
        const Edit& edit = edits_.at(now_ - 1);
        cross_edit(world, *edit.after, *edit.before, make_engine);
    }
    const auto note = [this](std::uint64_t done) { now_ += done; };
    for (std::uint64_t allowed = limit.generations; now_ < target;) {
        const auto next_edit = edits_.lower_bound(now_);
        const Moment stop = next_edit == edits_.end() ? target : std::min(next_edit->first, target);
        if (stop == now_) {
            cross_edit(world, *next_edit->second.before, *next_edit->second.after, make_engine);
            now_ += 1;
            continue;
        }
        const std::uint64_t generations = std::min(stop.since(now_), allowed);
        if (generations == 0 || !advance(world, generations, limit.give_up, note)) {
            return;
        }
        allowed -= generations;
    }
}

std::uint64_t Timeline::generations_until(Moment target) const {
    return target <= now_ ? 0
                          : target.since(now_ + std::distance(edits_.lower_bound(now_), edits_.lower_bound(target)));
}

std::optional<Simulation> Timeline::rebuild(const EngineFactory& make_engine, double seconds) {
    const auto later = checkpoints_.upper_bound(now_);
    if (later == checkpoints_.begin()) {
        return last_resort_ ? std::optional{last_resort_->to_world(make_engine)} : std::nullopt;
    }
    Simulation world = std::prev(later)->second.world->to_world(make_engine);
    const Moment present = std::exchange(now_, std::prev(later)->first);
    BatchSizer batches{seconds / 10};
    for (const Stopwatch spent; now_ < present && spent.seconds() < seconds;) {
        const Stopwatch stepping;
        travel(world, present, make_engine, {batches.next(), [&] { return spent.seconds() >= seconds; }});
        batches.record(batches.next(), stepping.seconds());
    }
    return world;
}

Reach Timeline::reach(const Simulation& world) const {
    Landmark at = start_of_reach(world);
    Reach reach{.first = at.generation, .too_large = world.space().is_unbounded() ? was_too_large_ : !can_keep(world)};
    auto edit = edits_.lower_bound(at.moment);
    for (; edit != edits_.end() && !edit->second.restarts; ++edit) {
        at = {edit->first + 1, at.generation + edit->first.since(at.moment)};
        if (reach.marks.empty() || reach.marks.back().generation != at.generation) {
            reach.marks.push_back({at.generation});
        }
        reach.marks.back().rule_changed |= edit->second.changes_rule;
    }
    reach.last = at.generation + (edit == edits_.end() ? last_ : edit->first).since(at.moment);
    return reach;
}

Moment Timeline::moment_of(const Simulation& world, std::uint64_t generation) const {
    const Landmark start = start_of_reach(world);
    Moment moment = start.moment + (generation - start.generation);
    for (auto edit = edits_.lower_bound(start.moment);
         edit != edits_.end() && edit->first <= moment && !edit->second.restarts; ++edit) {
        moment += 1;
    }
    return moment;
}

bool Timeline::worth_patching(const Simulation& world, std::span<const Rect> regions) const {
    // A large region of an unbounded world is mostly empty, and takes more than all of its cells do as a tree.
    constexpr std::uint64_t small = 1 << 16;
    const std::uint64_t bytes = WorldCopy::cell_bytes(world, regions);
    return bytes <= budget_bytes_ / fewest_checkpoints &&
           (bytes <= small || !world.space().is_unbounded() || bytes <= WorldCopy::cell_bytes(world));
}

bool Timeline::can_keep(const Simulation& world) const {
    return WorldCopy::cell_bytes(world) <= budget_bytes_ / fewest_checkpoints;
}

bool Timeline::has_checkpoint_behind() const {
    return !checkpoints_.empty() && checkpoints_.begin()->first <= now_;
}

Timeline::Landmark Timeline::start_of_reach(const Simulation& world) const {
    std::uint64_t edits_since = 0;
    auto edit = std::make_reverse_iterator(edits_.lower_bound(now_));
    for (; edit != edits_.rend() && !edit->second.restarts; ++edit) {
        ++edits_since;
    }
    const Moment start = edit == edits_.rend() ? first_ : edit->first + 1;
    return {start, world.generation() - now_.since(start + edits_since)};
}

bool Timeline::can_unwind_to(Moment target) const {
    Moment moment = target;
    for (auto edit = edits_.find(target); moment < now_ && edit != edits_.end(); ++edit, moment += 1) {
        if (edit->first != moment || !edit->second.before) {
            return false;
        }
    }
    return moment == now_;
}

bool Timeline::advance(Simulation& world, std::uint64_t generations, const GiveUp& give_up,
                       const std::function<void(std::uint64_t)>& note) {
    const Stopwatch stepping;
    const std::uint64_t from = world.generation();
    const auto note_progress = [&] {
        seconds_stepped_since_ += stepping.seconds();
        if (world.generation() != from) {
            note(world.generation() - from);
        }
    };
    try {
        world.step(generations, give_up);
    } catch (const Outgrown&) {
        note_progress();
        throw;
    }
    note_progress();
    if (world.generation() != from && seconds_stepped_since_ >= stepping_per_checkpoint * checkpoint_seconds_) {
        const Stopwatch copying;
        take_checkpoint(world, false);
        checkpoint_seconds_ = copying.seconds();
        seconds_stepped_since_ = 0;
    }
    return world.generation() - from == generations;
}

void Timeline::apply_or_take_back(Simulation& world, const WorldCopy* before,
                                  const std::function<void(Simulation&)>& apply) {
    try {
        apply(world);
    } catch (const Outgrown&) {
        if (before != nullptr) {
            // An edit that changes the rule or the space does so last, so no new engine is needed.
            before->restore(world, {});
        } else if (world.space().is_unbounded()) {
            forget_everything();
        }
        throw;
    }
}

std::shared_ptr<const WorldCopy> Timeline::take_checkpoint(const Simulation& world, bool pinned) {
    was_too_large_ = !can_keep(world);
    if (was_too_large_) {
        return nullptr;
    }
    auto place = checkpoints_.find(now_);
    if (place == checkpoints_.end()) {
        place = checkpoints_.emplace(now_, Checkpoint{std::make_shared<const WorldCopy>(world)}).first;
        bytes_ += place->second.world->bytes();
        last_resort_.reset();
    }
    place->second.pinned |= pinned;
    edit_bytes_since_pin_ = pinned ? 0 : edit_bytes_since_pin_;
    seconds_stepped_since_ = 0;
    std::shared_ptr<const WorldCopy> copy = place->second.world;
    keep_to_budget(world);
    return copy;
}

} // namespace lifebreak
