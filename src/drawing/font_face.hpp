#pragma once

#include "drawing/typeface.hpp"
#include "world/geometry.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace lifebreak {

/// The built-in typeface at one weight and size. Text is UTF-8, in which any invalid byte shows as U+FFFD.
/// Lengths are in pixels. One thread at a time may use a face.
class FontFace {
public:
    /// Receives a pixel and the share of it that the letters cover, from 0 to 1.
    using Plot = std::function<void(Point pixel, double coverage)>;

    FontFace(FontWeight weight, int size);
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;
    ~FontFace();

    [[nodiscard]] std::int64_t capital_height() const;
    [[nodiscard]] std::int64_t width_of(std::string_view text) const;
    /// `text` if it fits in `width`, and otherwise as much of it as fits before an ellipsis.
    [[nodiscard]] std::string shortened(std::string_view text, std::int64_t width) const;
    /// `text` as lines that fit in `width`. It breaks at spaces, and inside a word only if that is wider than a line.
    [[nodiscard]] std::vector<std::string> wrapped_lines(std::string_view text, std::int64_t width) const;
    /// Draws one line, whose baseline starts at `origin`.
    void rasterize(std::string_view text, Point origin, const Plot& plot) const;

private:
    struct FreeType;

    /// The number of bytes at the start of `text` that make whole characters and fit in `width`.
    [[nodiscard]] std::size_t bytes_that_fit(std::string_view text, std::int64_t width) const;

    std::unique_ptr<FreeType> freetype_;
};

} // namespace lifebreak
