#include "ui/tiles/live_atlas.hpp"

#include "atlas/gpu_tiles.hpp"
#include "support/stopwatch.hpp"
#include "ui/tab/shell.hpp"

#include <fmt/format.h>

namespace lifebreak {

LiveAtlas::LiveAtlas(Shell& shell)
    : shell_{shell}, picture_{*shell.device(), frame_word_budget(*shell.device())},
      calm_picture_{*shell.device(), frame_word_budget(*shell.device())} {}

void LiveAtlas::start(std::vector<Variation> variations, Grid cells) {
    wanted_ = {std::move(variations), std::move(cells)};
    owed_ = 0;
}

void LiveAtlas::update(Kit& ui, double generations_per_second) {
    running_ = generations_per_second > 0;
    if (running_) {
        // Time that was lost is not made up for later.
        owed_ = std::min(owed_ + generations_per_second * ImGui::GetIO().DeltaTime, 1 + generations_per_second / 10);
    }
    if (running_ || !caught_up()) {
        ui.animate();
    }
    if (work_.pending()) {
        if (!work_.ended()) {
            return;
        }
        building_ = false;
        if (!shell_.attempt([&] { work_.take(); })) {
            atlas_.reset();
        }
        show();
    }
    if (wanted_) {
        building_ = true;
        work_.start([this, start = *std::exchange(wanted_, std::nullopt)](const std::stop_token&) { build(start); });
    } else if (!atlas_) {
        owed_ = 0;
    } else if (owed_ >= 1) {
        begin_steps();
    }
}

void LiveAtlas::begin_steps() {
    std::uint64_t goal = generations_ + static_cast<std::uint64_t>(owed_);
    // A batch that would pass a generation for the calm picture ends there.
    if (const std::uint64_t calm = goal - goal % calm_period_; calm > generations_) {
        goal = calm;
    }
    owed_ -= static_cast<double>(goal - generations_);
    work_.start([this, goal, patience = running_ ? 0.05 : 1e9](const std::stop_token&) {
        // A slow rule runs slower rather than in jumps.
        for (const Stopwatch spent; atlas_->generations() < goal && spent.seconds() < patience;) {
            const std::uint64_t batch = std::min(batches_.next(), goal - atlas_->generations());
            const Stopwatch stopwatch;
            atlas_->step(batch);
            batches_.record(batch, stopwatch.seconds());
        }
    });
}

void LiveAtlas::build(const Start& start) {
    batches_ = BatchSizer{batch_seconds};
    atlas_.emplace(start.variations, start.cells, [&](std::span<const Rule> rules, const Grid& cells) {
        auto tiles = std::make_unique<GpuTiles>(shell_.device(), rules, cells);
        stack_ = tiles.get();
        return tiles;
    });
}

void LiveAtlas::show() {
    tiles_.clear();
    if (!atlas_) {
        return;
    }
    const Settings& settings = shell_.settings();
    Size flashing{stack_->cells().size().width, 0};
    calm_period_ = 1;
    for (const auto& [variation, watcher] : atlas_->tiles()) {
        tiles_.push_back(
            {variation, watcher.behaviour(), watcher.period(), watcher.census(), watcher.nature().has_spaceships});
        if (settings.calm_strobing && strobe_period(variation.rule) > 1) {
            calm_period_ = strobe_period(variation.rule);
            flashing.height = std::ssize(tiles_) * atlas_->tile_size().height;
        }
    }
    generations_ = atlas_->generations();
    const Scene scene{stack_->cells(), tiles_.front().variation.rule.states(), generations_, ++revision_};
    const Shading shading = shading_for(tiles_.front().variation.rule, settings.colours, settings.trails ? 0.7F : 0);
    picture_.paint(scene, {.size = stack_->cells().size()}, shading);
    if (calm_period_ > 1 && generations_ % calm_period_ == 0) {
        calm_picture_.paint(scene, {.size = flashing}, shading);
    }
}

void LiveAtlas::draw_tile(Kit& ui, std::size_t index, const Box& box, Size in_sight) const {
    const Settings& settings = shell_.settings();
    const Lattice lattice = settings.lattice_for(tiles_.front().variation.rule);
    const Size tile{picture_.framing().size.width, picture_.framing().size.height / std::ssize(tiles_)};
    const auto sides = size_seen<ImVec2>(Lattice::squares, tile);
    const ImVec2 covering = box.GetSize() / sides;
    const ImVec2 fitting = box.GetSize() / size_seen<ImVec2>(Lattice::squares, in_sight);
    const float closest = std::min(fitting.x, fitting.y);
    const float zoom = std::min(ImCeil(std::max(covering.x, covering.y)), closest < 1 ? closest : ImFloor(closest));

    const Quad whole = Quad::centred_in(box, lattice, tile, zoom);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (lattice == Lattice::hexagons || !whole.bounds().Contains(box)) {
        list.AddRectFilled(box.Min, box.Max, packed_colour(settings.colours.dead));
    }
    list.PushClipRect(box.Min, box.Max, true);
    const bool calm = running_ && calm_period_ > 1 && strobe_period(tiles_[index].variation.rule) > 1;
    const ImVec2 first{0, static_cast<float>(index) * sides.y};
    // A slanted tile leaves corners of the box free, which its copies round the torus fill.
    const int copies = lattice == Lattice::hexagons ? 1 : 0;
    for (int copy = -copies; copy <= copies; ++copy) {
        ui.picture(calm ? calm_picture_ : picture_,
                   Quad::of(lattice, whole.at({static_cast<float>(copy), 0}), sides, zoom),
                   {.part = Box{first, first + sides}, .lattice = lattice});
    }
    list.PopClipRect();
}

void write_behaviour(const Kit& ui, Box box, Behaviour behaviour, int period) {
    const BehaviourLook& look = look_of(behaviour);
    const ImU32 colour = packed_colour(look.colour);
    const Box dot = cut_left(box, ui.px(11));
    ImGui::GetWindowDrawList()->AddCircleFilled({dot.Min.x + ui.px(3), dot.GetCenter().y}, ui.px(3), colour);
    ui.write(box, period > 1 ? fmt::format("{}, period {}", look.name, period) : std::string{look.name}, Font::small,
             colour);
}

} // namespace lifebreak
