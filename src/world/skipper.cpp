#include "world/skipper.hpp"

#include "shared/mixing.h"
#include "world/tile_plan.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace lifebreak {
namespace {

constexpr int sample_count = 12;
constexpr Size sample_size{32 * word_bits, word_bits};

/// The blocks of a sample that hold cells and differ from those in `earlier`.
int changed_blocks(const Grid& sample, const Grid* earlier, bool empty_rests) {
    int count = 0;
    for (std::int64_t column = 0; column < sample.words_per_row(); ++column) {
        bool occupied = !empty_rests;
        bool differs = earlier == nullptr;
        for (std::int64_t at = column; at < std::ssize(sample.words()); at += sample.words_per_row()) {
            occupied = occupied || sample.words()[at] != 0;
            differs = differs || sample.words()[at] != earlier->words()[at];
        }
        count += occupied && differs ? 1 : 0;
    }
    return count;
}

} // namespace

Skipper::Skipper(const Engine& engine, Space space, Rule rule, Skipping skipping, TileCosts costs,
                 std::function<std::unique_ptr<AwakeTiles>()> make_tiles)
    : engine_{engine}, space_{space}, rule_{std::move(rule)}, skipping_{skipping}, costs_{costs},
      make_tiles_{std::move(make_tiles)}, tracking_{may_skip() && empty_space_rests()}, credit_{price_of_looking()} {}

void Skipper::set_rule(const Rule& rule) {
    rule_ = rule;
    lose_track();
    samples_.clear();
    credit_ = price_of_looking();
}

void Skipper::set_odd_generation(bool odd) {
    if (std::exchange(odd_, odd) != odd && strobe_period(rule_) > 1 && !space_.is_torus()) {
        lose_track();
    }
}

void Skipper::note_edit(Rect region) {
    edited_blocks_ += blocks_in(region.size());
    if (too_many(edited_blocks_)) {
        lose_track();
        credit_ = price_of_looking();
    } else if (tracking_) {
        for (const Piece& piece : space_.pieces_of(region)) {
            edits_.push_back(piece.region);
        }
    }
}

void Skipper::note_interference() {
    if (tracking_) {
        back_off();
    }
}

AwakeTiles* Skipper::choose() {
    if (tracking_ && tiles_ && passes_of_grace_ == 0 && !must_skip()) {
        const Size tile{tile_side_for(rule_), tile_side_for(rule_)};
        if (too_many(static_cast<double>(tiles_->awake_count()) * blocks_in(tile))) {
            back_off();
        }
    }
    if (!tracking_ && !must_skip() && !(may_skip() && credit_ >= price_of_looking() && looks_settled())) {
        return nullptr;
    }
    if (!tiles_) {
        tiles_ = make_tiles_();
    }
    if (!tracking_) {
        tiles_->wake_occupied(!empty_space_rests());
        tracking_ = true;
        passes_of_grace_ = 2;
    } else if (!edits_.empty()) {
        tiles_->wake_edited(std::exchange(edits_, {}));
    }
    edited_blocks_ = 0;
    return tiles_.get();
}

std::uint64_t Skipper::step(std::uint64_t wanted, PassGuard& guard,
                            const std::function<std::uint64_t(std::uint64_t)>& step_whole) {
    std::uint64_t generations = wanted;
    for (bool cut_short = false; generations > 0 && !cut_short && !guard.should_drop();) {
        std::uint64_t done = generations;
        if (AwakeTiles* tiles = choose()) {
            constexpr std::uint64_t one_pass = circuit_tile_margin - 1;
            done = tiles->advance(passes_of_grace_ > 0 ? std::min(generations, one_pass) : generations, odd_, guard);
            passes_of_grace_ = std::max(passes_of_grace_ - 1, 0);
            if (done == 0) {
                lose_track();
                break;
            }
        } else {
            if (may_skip()) {
                // A multiple of every engine's longest pass.
                constexpr double fewest = 128;
                const double until_look = (price_of_looking() - credit_) / blocks_in(space_.size());
                done = std::min(done, std::bit_ceil(static_cast<std::uint64_t>(std::max(until_look, fewest))));
            }
            const std::uint64_t asked = std::exchange(done, step_whole(done));
            cut_short = done < asked;
            credit_ += static_cast<double>(done) * blocks_in(space_.size());
        }
        generations -= done;
        odd_ ^= done % 2 != 0;
    }
    return wanted - generations;
}

bool Skipper::can_step_whole() const {
    return space_.is_torus() || (space_.edges() == Edges::dead() && !fills_empty_space(rule_));
}

bool Skipper::may_skip() const {
    const std::int64_t narrowest = std::min(space_.size().width, space_.size().height);
    return must_skip() || (skipping_ == Skipping::when_it_pays && narrowest >= tile_side_for(rule_) &&
                           !too_many(2 * costs_.fewest_tiles));
}

bool Skipper::must_skip() const {
    return !can_step_whole() ||
           (skipping_ == Skipping::always && std::min(space_.size().width, space_.size().height) >= rule_.range());
}

bool Skipper::empty_space_rests() const {
    return !space_.is_torus() || !fills_empty_space(rule_);
}

double Skipper::blocks_in(Size size) {
    return static_cast<double>(divide_up(size.width, word_bits) * divide_up(size.height, word_bits));
}

bool Skipper::too_many(double blocks) const {
    return blocks * costs_.ratio > blocks_in(space_.size());
}

double Skipper::price_of_looking() const {
    // About a twentieth of a second of stepping, on a device of any size.
    return (1 << 24) * std::max(1.0, costs_.fewest_tiles / 256);
}

bool Skipper::looks_settled() {
    if (!samples_.empty() && samples_odd_ != odd_ && edited_blocks_ == 0) {
        return false;
    }
    credit_ = 0;
    edited_blocks_ = 0;
    samples_odd_ = odd_;
    const std::vector<Grid> earlier = std::exchange(samples_, {});
    const Size world = space_.size();
    const Size size{std::min(sample_size.width, world.width), std::min(sample_size.height, world.height)};
    // A changing block wakes a neighbour or so, and a narrow win is not worth the change.
    const double weight = 3 * blocks_in(world) / (sample_count * blocks_in(size));
    int changed = 0;
    int not_seen_before = 0;
    for (std::size_t index = 0; index < sample_count; ++index) {
        const auto number = static_cast<std::int64_t>(index);
        const Point corner{shared::scramble(static_cast<Word>(index) + 1) % (world.width - size.width + 1),
                           (world.height - size.height) * (2 * number + 1) / (2 * sample_count)};
        const Grid& sample = samples_.emplace_back(engine_.read(Rect::at(corner, size)));
        const bool seen = index < earlier.size();
        (seen || earlier.empty() ? changed : not_seen_before) +=
            changed_blocks(sample, seen ? &earlier[index] : nullptr, empty_space_rests());
        if (too_many(weight * changed)) {
            return false;
        }
    }
    return !too_many(weight * (changed + not_seen_before));
}

void Skipper::lose_track() {
    tracking_ = false;
    tiles_.reset();
    edits_.clear();
}

void Skipper::back_off() {
    constexpr double generations_for_each_wasted = 50;
    lose_track();
    credit_ = -generations_for_each_wasted * 2 * circuit_tile_margin * costs_.ratio * blocks_in(space_.size());
}

} // namespace lifebreak
