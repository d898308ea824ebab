#include "recording/indexed_colours.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace lifebreak {
namespace {

/// Numbers colours in the order in which they come. A small cache answers for nearly every pixel.
class ColourNumbers {
public:
    ColourNumbers() { cache_.fill({~Rgb{0}, 0}); }

    std::uint32_t of(Rgb colour) {
        auto& [cached, number] = cache_[colour * 0x9e3779b1U >> (32 - cache_bits)];
        if (cached != colour) {
            const auto [entry, is_new] = numbers_.try_emplace(colour, colours_.size());
            if (is_new) {
                colours_.push_back(colour);
            }
            cached = colour;
            number = entry->second;
        }
        return number;
    }
    [[nodiscard]] const std::vector<Rgb>& colours() const { return colours_; }

private:
    static constexpr int cache_bits = 12;
    std::array<std::pair<Rgb, std::uint32_t>, 1 << cache_bits> cache_;
    std::unordered_map<Rgb, std::uint32_t> numbers_;
    std::vector<Rgb> colours_;
};

int distance_between(Rgb one, Rgb other) {
    const auto gap = [&](int shift) {
        return static_cast<int>(one >> shift & 0xff) - static_cast<int>(other >> shift & 0xff);
    };
    return 2 * gap(16) * gap(16) + 4 * gap(8) * gap(8) + gap(0) * gap(0);
}

/// `colours` come the commonest first. They are grouped ever more coarsely until the groups are few enough.
std::vector<Rgb> reduced_palette(const std::vector<Rgb>& colours) {
    Rgb kept_bits = 0xffffff;
    for (int dropped = 0;; ++dropped) {
        constexpr std::array blue_red_green{0, 16, 8};
        kept_bits &= ~(Rgb{1} << (blue_red_green.at(dropped % 3) + dropped / 3));
        ColourNumbers groups;
        std::vector<Rgb> palette;
        for (std::size_t index = 0; index < colours.size() && palette.size() <= IndexedColours::most_colours; ++index) {
            if (groups.of(colours[index] & kept_bits) == palette.size()) {
                palette.push_back(colours[index]);
            }
        }
        if (palette.size() <= IndexedColours::most_colours) {
            return palette;
        }
    }
}

} // namespace

IndexedColours index_colours(std::span<const Rgb> pixels) {
    ColourNumbers numbers;
    IndexedColours result{.pixels = std::vector<std::uint8_t>(pixels.size())};
    std::ranges::transform(pixels, result.pixels.begin(),
                           [&](Rgb pixel) { return static_cast<std::uint8_t>(numbers.of(pixel)); });
    result.palette = numbers.colours();
    if (result.palette.size() <= IndexedColours::most_colours) {
        return result;
    }

    std::vector<std::size_t> counts(result.palette.size());
    for (const Rgb pixel : pixels) {
        ++counts[numbers.of(pixel)];
    }
    std::ranges::stable_sort(result.palette, std::greater{}, [&](Rgb colour) { return counts[numbers.of(colour)]; });
    result.palette = reduced_palette(result.palette);
    std::vector<std::uint8_t> nearest;
    for (const Rgb colour : numbers.colours()) {
        const auto best =
            std::ranges::min_element(result.palette, {}, [&](Rgb other) { return distance_between(colour, other); });
        nearest.push_back(static_cast<std::uint8_t>(best - result.palette.begin()));
    }
    std::ranges::transform(pixels, result.pixels.begin(), [&](Rgb pixel) { return nearest[numbers.of(pixel)]; });
    return result;
}

} // namespace lifebreak
