#include "render/picture.hpp"

#include "shared/paint_kernels.h"
#include "vulkan/kernel_library.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace lifebreak {
namespace {

using shared::two_halves;

/// Keeps an invocation's loops, over eight planes, within what lavapipe runs before it silently ends them.
constexpr std::int64_t most_words_per_pixel = 1024;
/// Below this density a sample of rows would lose whole spaceships, and they would flicker.
constexpr double sparse_density = 0.002;

int pixel_run_on(const vulkan::Device& device) {
    return device.info().is_software() ? word_bits : 1;
}

std::shared_ptr<const vulkan::Kernel> paint_kernel(const vulkan::Device& device, bool with_palette) {
    return device.kernels().get({"paint.comp", {{"RUN", pixel_run_on(device)}, {"PALETTE", with_palette ? 1 : 0}}});
}

/// The result moves in steps, so that a population that barely changes repaints nothing.
float middle_density_for(double density) {
    return static_cast<float>(std::exp2(std::round(8 * std::log2(std::max(5 * density, 1e-9))) / 8));
}

/// How much of a block of cells an invocation reads.
struct BlockSample {
    std::int64_t rows;
    std::int64_t words;
    int row_skip = 0;
    int word_skip = 0;

    [[nodiscard]] std::int64_t rows_read() const { return divide_up(rows, std::int64_t{1} << row_skip); }
    [[nodiscard]] std::int64_t words_read() const { return divide_up(words, std::int64_t{1} << word_skip); }
    [[nodiscard]] std::int64_t cost() const { return rows_read() * words_read(); }

    void thin_to(std::int64_t most) {
        while (cost() > std::max<std::int64_t>(most, 1)) {
            ++(rows_read() > words_read() ? row_skip : word_skip);
        }
    }
};

} // namespace

Picture::Picture(const vulkan::Device& device, std::uint64_t word_budget)
    : device_{device}, word_budget_{word_budget}, kernel_{paint_kernel(device, false)}, pixels_{device, sizeof(Word),
                                                                                                vulkan::Memory::device},
      earlier_{device, sizeof(Word), vulkan::Memory::device}, commands_{device} {}

void Picture::paint(const Scene& scene, const Framing& framing, const Shading& shading, const Overlay& overlay) {
    const Size world = scene.cells.size();
    const Painted next = describe(scene, framing, shading);
    // From here on, a cell is one of the grid's.
    const Excerpt excerpt = scene.excerpt.value_or(Excerpt{});
    const std::int64_t block = framing.block >> excerpt.shift;
    const Point corner{(framing.corner.x - excerpt.framing.corner.x) >> excerpt.shift,
                       (framing.corner.y - excerpt.framing.corner.y) >> excerpt.shift};
    // A sample is enough of a dense world that is about to change again.
    const bool dense = scene.density > sparse_density;
    if (next == painted_ && (finished() || (dense && scene.animating)) && !overlay) {
        return;
    }

    const bool with_palette = !shading.palette.empty();
    if (with_palette && shading.palette != painted_.shading.palette) {
        load_palette(shading.palette);
    }
    const std::int64_t pixels_per_word = std::max<std::int64_t>(word_bits / block, 1);
    const std::int64_t columns = divide_up(framing.size.width, pixels_per_word);
    const std::int64_t affordable =
        static_cast<std::int64_t>(word_budget_) / (columns * framing.size.height * scene.cells.planes());
    BlockSample sample{std::min(block, world.height), divide_up(std::min(block, world.width), word_bits)};
    // With a palette, a word may take a turn for each of its cells too.
    sample.thin_to(most_words_per_pixel / (with_palette ? 2 : 1));
    std::int64_t parts = std::min(divide_up(sample.cost(), std::max<std::int64_t>(affordable, 1)), framing.size.height);
    const bool moved = framing != painted_.framing;
    const bool looks_different = moved || shading != painted_.shading || next.world != painted_.world || overlay;
    parts_left_ = next != painted_ || overlay ? parts : std::min(parts_left_, parts);
    if (parts > 1 && (looks_different || (next != painted_ && dense))) {
        sample.thin_to(affordable);
        parts = 1;
    } else {
        --parts_left_;
    }

    const float fade = trail_fade(next, scene.animating);
    const std::uint64_t earlier_bytes = painted_.framing.size.area() * sizeof(Word);
    if (const std::uint64_t bytes = framing.size.area() * sizeof(Word); bytes > pixels_.bytes()) {
        vulkan::Buffer larger{device_, std::bit_ceil(bytes), vulkan::Memory::device};
        earlier_ = std::exchange(pixels_, std::move(larger));
    } else if (moved && fade > 0) {
        if (earlier_.bytes() < earlier_bytes) {
            earlier_ = {device_, pixels_.bytes(), vulkan::Memory::device};
        }
        commands_.copy(pixels_, 0, earlier_, 0, earlier_bytes);
    }

    const auto shift = [](std::int64_t cells) {
        return static_cast<int>(std::clamp<std::int64_t>(cells, -65536, 65536));
    };
    const shared::PaintArguments arguments{
        .grid = scene.cells.address(),
        .pixels = pixels_.address(),
        .earlier = (moved ? earlier_ : pixels_).address(),
        .palette = with_palette ? palette_->address() : 0,
        .shift_x = shift(framing.corner.x - painted_.framing.corner.x),
        .shift_y = shift(framing.corner.y - painted_.framing.corner.y),
        .size = two_halves(framing.size.width, framing.size.height),
        .earlier_size = fade > 0 ? two_halves(painted_.framing.size.width, painted_.framing.size.height) : 0,
        .left = static_cast<Word>(wrapped(corner.x, world.width)),
        .top = static_cast<Word>(wrapped(corner.y, world.height)),
        .block_shift_and_states = two_halves(std::countr_zero(static_cast<std::uint64_t>(block)), scene.states),
        .skips = two_halves(sample.row_skip, sample.word_skip),
        .rows = two_halves(next_part_++ % parts, parts),
        .dead = packed_colour(shading.colours.dead),
        .live = packed_colour(shading.colours.live),
        .warm = packed_colour(shading.colours.warm),
        .cool = packed_colour(shading.colours.cool),
        .fade = fade,
        .trail_strength = shading.trails,
        .middle_density = next.middle_density};
    const std::int64_t pixels_each = std::min<std::int64_t>(pixels_per_word, pixel_run_on(device_));
    const std::int64_t invocations = divide_up(framing.size.width, pixels_each) * divide_up(framing.size.height, parts);
    commands_.dispatch({with_palette ? palette_kernel_ : kernel_, arguments,
                        static_cast<std::uint64_t>(divide_up(invocations, shared::paint_group_size))});
    painted_ = next;
    if (overlay) {
        overlay(commands_, *this);
    }
    commands_.submit();
}

void Picture::load_palette(const std::vector<Rgb>& palette) {
    palette_kernel_ = paint_kernel(device_, true);
    // A scene may still be of an earlier rule, with more states.
    std::vector<Word> entries(max_states, packed_colour(palette.front(), 1));
    std::ranges::transform(palette, entries.begin(), [&](Rgb colour) {
        return packed_colour(colour, weight_in_a_mean(colour, palette.front()));
    });
    palette_ = vulkan::device_buffer_of(device_, entries);
}

bool Picture::shows(const Scene& scene, const Shading& shading) const {
    return finished() && describe(scene, framing(), shading) == painted_;
}

Picture::Painted Picture::describe(const Scene& scene, const Framing& framing, const Shading& shading) {
    const float middle_density = framing.block > 1 ? middle_density_for(scene.density) : 0;
    const Size world = scene.excerpt ? Size{} : scene.cells.size();
    return {framing, shading, world, scene.generation, scene.revision, middle_density};
}

float Picture::trail_fade(const Painted& next, bool animating) const {
    const bool edited_at_rest =
        !animating && next.generation == painted_.generation && next.revision != painted_.revision;
    const bool comparable = painted_.framing.size.area() > 0 && next.world == painted_.world &&
                            std::max(next.framing.block, painted_.framing.block) == 1;
    if (next.shading.trails == 0 || !next.shading.palette.empty() || !comparable || edited_at_rest ||
        next.generation < painted_.generation) {
        return 0;
    }
    return static_cast<float>(trail_kept_after(next.generation - painted_.generation));
}

std::uint64_t frame_word_budget(const vulkan::Device& device) {
    return device.info().is_software() ? 1 << 20 : 1 << 25;
}

} // namespace lifebreak
