#pragma once

#include "render/themes.hpp"
#include "world/geometry.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace lifebreak {

enum class Medium { gif, mp4, webm, png };

/// By the extension, in any letter case. Throws an InputError for any other.
[[nodiscard]] Medium medium_of(const std::filesystem::path& path);

constexpr std::int64_t largest_poster_side = 16384;
constexpr std::int64_t largest_animation_side = 8192;
/// A pixel stands for at most 2^this cells a side.
constexpr int largest_block_power = 56;
constexpr std::uint64_t most_frames = 1'000'000;
constexpr int most_frames_a_second = 240;
/// A GIF counts time in hundredths of a second, and browsers slow down any frame that lasts less than two.
constexpr int most_gif_frames_a_second = 50;

/// How large cells are drawn. At most one of the two is more than 1.
struct Scale {
    /// Pixels along a cell's side.
    std::int64_t pixels = 1;
    /// Cells along a pixel's side, a power of two.
    std::int64_t block = 1;

    bool operator==(const Scale&) const = default;
};

/// Reads "4" or "1/8".
[[nodiscard]] Scale parse_scale(std::string_view text);
[[nodiscard]] std::string to_string(Scale scale);

/// Reads "X,Y,W,H".
[[nodiscard]] Rect parse_crop(std::string_view text);
/// A theme's name in any letter case, or its five colours in the order of CellColours, as in "ffffff,000000,...".
[[nodiscard]] CellColours parse_theme(std::string_view text);
/// The reverse of `parse_theme`.
[[nodiscard]] std::string theme_text(const CellColours& colours);

/// What to record. docs/recording.md says what is chosen for whatever is left empty.
/// For a replay, generations are ticks.
struct RecordingRequest {
    std::filesystem::path output;
    /// The generations that pass before the first frame.
    std::uint64_t start = 0;
    std::optional<std::uint64_t> generations;
    std::optional<std::uint64_t> every;
    std::optional<Scale> scale;
    /// Counted from the world's origin, as in pattern files.
    std::optional<Rect> crop;
    /// Without `crop`, whether a bounded world too is cut down to its pattern.
    bool crops_to_pattern = false;
    std::optional<CellColours> colours;
    std::optional<int> frames_a_second;
    bool trails = true;
    bool grid = false;
    bool hexagons = true;
};

/// Throws if the request cannot be met whatever the world: a bad path or rate, or no ffmpeg. It is quick.
void check_request(const RecordingRequest& request);
/// The start, and a frame for each `every` generations. Throws an InputError if that is more than `most_frames`.
[[nodiscard]] std::uint64_t frames_for(std::uint64_t generations, std::uint64_t every);

/// What was recorded.
struct Recorded {
    Size size;
    std::uint64_t frames = 0;
    int frames_a_second = 0;
    /// Empty for a replay.
    std::optional<Rect> crop;
    Scale scale;
    /// The pattern's, if the last frame leads back to the first.
    std::optional<std::uint64_t> period;
};

/// As in "30 frames of 320x200, a loop of period 30".
[[nodiscard]] std::string describe(const Recorded& recorded);

} // namespace lifebreak
