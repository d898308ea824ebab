#include "atlas/sheet.hpp"

#include "patterns/png.hpp"
#include "render/themes.hpp"
#include "rules/notation.hpp"

#include <algorithm>
#include <cmath>

// Its functions are static, and not all of them are used here.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>
#pragma GCC diagnostic pop

namespace lifebreak {
namespace {

constexpr std::uint32_t sheet_paper = 0x12151e;
constexpr std::uint32_t sheet_ink = 0xe8ecf4;

/// In pixels. A smaller tile is enlarged towards the first, and one past the second is scaled down.
constexpr std::int64_t usual_tile_side = 256;
constexpr std::int64_t largest_tile_side = 512;
constexpr std::int64_t sheet_gap = 16;
constexpr std::int64_t text_zoom = 2;
constexpr std::int64_t line_height = 12 * text_zoom;

std::uint32_t mixed_colour(std::uint32_t from, std::uint32_t to, double share) {
    std::uint32_t colour = 0;
    for (const int shift : {0, 8, 16}) {
        colour |= static_cast<std::uint32_t>(std::lerp(from >> shift & 0xff, to >> shift & 0xff, share)) << shift;
    }
    return colour;
}

class Sheet {
public:
    explicit Sheet(Size size) : size_{size}, rgb_(3 * size.area()) { fill(Rect::all_of(size), sheet_paper); }

    void fill(Rect box, std::uint32_t colour) {
        for (std::int64_t y = box.y; y < box.y + box.height; ++y) {
            for (std::int64_t byte = 3 * box.x; byte < 3 * (box.x + box.width); ++byte) {
                rgb_.at(3 * y * size_.width + byte) = static_cast<std::uint8_t>(colour >> (16 - byte % 3 * 8));
            }
        }
    }

    /// ASCII, cut short if it is wider than `width`.
    void write(Point corner, std::int64_t width, const std::string& whole, std::uint32_t colour) {
        std::string text = whole.substr(0, width);
        for (std::size_t kept = text.size(); kept > 0 && text_zoom * stb_easy_font_width(text.data()) > width;) {
            text = whole.substr(0, --kept) + "...";
        }
        struct Vertex {
            float x, y, z;
            std::uint32_t colour;
        };
        constexpr std::size_t most_strokes_per_letter = 16;
        std::vector<std::array<Vertex, 4>> strokes(most_strokes_per_letter * text.size());
        strokes.resize(stb_easy_font_print(0, 0, text.data(), nullptr, strokes.data(),
                                           static_cast<int>(std::span{strokes}.size_bytes())));
        const auto pixels = [](float length) { return text_zoom * std::lround(length); };
        for (const auto& quad : strokes) {
            fill({corner.x + pixels(quad[0].x), corner.y + pixels(quad[0].y), pixels(quad[2].x - quad[0].x),
                  pixels(quad[2].y - quad[0].y)},
                 colour);
        }
    }

    void save(const std::filesystem::path& path) const { save_png(path, size_, rgb_); }

private:
    Size size_;
    std::vector<std::uint8_t> rgb_;
};

/// A square of `zoom` pixels a side stands for a square of `block` cells a side. One of the two is 1.
struct TileScale {
    explicit TileScale(Size tile)
        : zoom{std::max<std::int64_t>(usual_tile_side / std::max(tile.width, tile.height), 1)},
          block{divide_up(std::max(tile.width, tile.height), largest_tile_side)}, squares{
                                                                                      divide_up(tile.width, block),
                                                                                      divide_up(tile.height, block)} {}

    std::int64_t zoom;
    std::int64_t block;
    Size squares;
};

void draw_tile_cells(Sheet& sheet, Point corner, const Grid& cells, int states, const TileScale& scale) {
    std::vector<double> light(scale.squares.area());
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        for (std::int64_t x = 0; x < cells.size().width; ++x) {
            const int state = cells.at({x, y});
            light[y / scale.block * scale.squares.width + x / scale.block] +=
                state < 2 ? state : 0.3 * (states - state) / (states - 2);
        }
    }
    const CellColours& colours = themes().front().colours;
    for (std::int64_t square = 0; square < scale.squares.area(); ++square) {
        // The root keeps a lone glider visible in a block of many cells.
        const double share = std::sqrt(light[square]) / static_cast<double>(scale.block);
        sheet.fill({corner.x + square % scale.squares.width * scale.zoom,
                    corner.y + square / scale.squares.width * scale.zoom, scale.zoom, scale.zoom},
                   mixed_colour(colours.dead, colours.live, share));
    }
}

} // namespace

void save_sheet(const Atlas& atlas, const std::string& title, const std::filesystem::path& path) {
    const std::int64_t count = std::ssize(atlas.tiles());
    const TileScale scale{atlas.tiles().front().watcher.cells().size()};
    const Size picture{std::max(scale.squares.width * scale.zoom, usual_tile_side), scale.squares.height * scale.zoom};
    const Size pitch{picture.width + sheet_gap, picture.height + sheet_gap / 2 + 2 * line_height + sheet_gap};
    const std::int64_t columns = std::lround(std::sqrt(2.0 * static_cast<double>(count)));
    const Point first{sheet_gap, 2 * sheet_gap + line_height};

    Sheet sheet{{first.x + columns * pitch.width, first.y + divide_up(count, columns) * pitch.height}};
    sheet.write({sheet_gap, sheet_gap}, columns * pitch.width - sheet_gap, title, sheet_ink);
    for (std::int64_t index = 0; index < count; ++index) {
        const auto& [variation, watcher] = atlas.tiles()[index];
        Point at{first.x + index % columns * pitch.width, first.y + index / columns * pitch.height};
        draw_tile_cells(sheet, at, watcher.cells(), variation.rule.states, scale);
        at.y += picture.height + sheet_gap / 2;
        sheet.write(at, picture.width, to_string(variation.rule), sheet_ink);
        const BehaviourLook& look = look_of(watcher.behaviour());
        sheet.write({at.x, at.y + line_height}, picture.width, variation.change + "  " + std::string{look.name},
                    look.colour);
    }
    sheet.save(path);
}

} // namespace lifebreak
