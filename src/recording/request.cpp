#include "recording/request.hpp"

#include "recording/frame_writer.hpp"
#include "support/text.hpp"
#include "support/typed_numbers.hpp"
#include "support/writable.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>

namespace lifebreak {
namespace {

constexpr std::array theme_parts{&CellColours::live, &CellColours::dead, &CellColours::grid, &CellColours::warm,
                                 &CellColours::cool};

std::optional<Rgb> to_colour(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    Rgb colour = 0;
    const char* end = text.data() + text.size();
    const bool whole = text.size() == 6 && std::from_chars(text.data(), end, colour, 16).ptr == end;
    return whole ? std::optional{colour} : std::nullopt;
}

} // namespace

Medium medium_of(const std::filesystem::path& path) {
    constexpr auto extensions = std::to_array<std::string_view>({".gif", ".mp4", ".webm", ".png"});
    const auto* found = std::ranges::find(extensions, lower_case(path.extension().string()));
    if (found == extensions.end()) {
        throw InputError(fmt::format("cannot record {}: expected a name that ends in .gif, .mp4, .webm or .png",
                                     in_quotes(path.string())));
    }
    return static_cast<Medium>(found - extensions.begin());
}

Scale parse_scale(std::string_view text) {
    constexpr std::uint64_t largest_block = std::uint64_t{1} << largest_block_power;
    const std::string_view typed = trimmed(text);
    if (typed.starts_with("1/") || typed.starts_with("1:")) {
        const auto block = to_typed_count(typed.substr(2));
        if (block && std::has_single_bit(*block) && *block <= largest_block) {
            return {.block = static_cast<std::int64_t>(*block)};
        }
    } else if (const auto pixels = to_typed_count(typed); pixels && *pixels >= 1 && *pixels <= largest_poster_side) {
        return {.pixels = static_cast<std::int64_t>(*pixels)};
    }
    throw InputError(
        fmt::format("bad --scale {}: expected a cell's side in pixels, from 1 to {}, or 1/2, 1/4, 1/8 and so on",
                    in_quotes(text), largest_poster_side));
}

std::string to_string(Scale scale) {
    return scale.block > 1 ? fmt::format("1/{}", scale.block) : std::to_string(scale.pixels);
}

Rect parse_crop(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    std::vector<std::int64_t> numbers;
    for (const std::string_view part : parts) {
        const auto number = to_number<std::int64_t>(trimmed(part));
        if (number && *number >= -max_coordinate && *number <= max_coordinate) {
            numbers.push_back(*number);
        }
    }
    if (parts.size() != 4 || numbers.size() != 4 || numbers[2] < 1 || numbers[3] < 1) {
        throw InputError(
            fmt::format("bad --crop {}: expected auto, or X,Y,W,H with a width and a height of at least 1, "
                        "as in -20,-10,40,20",
                        in_quotes(text)));
    }
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

CellColours parse_theme(std::string_view text) {
    std::vector<std::string_view> names;
    for (const Theme& theme : themes()) {
        if (lower_case(theme.name) == lower_case(trimmed(text))) {
            return theme.colours;
        }
        names.push_back(theme.name);
    }
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != theme_parts.size() ||
        !std::ranges::all_of(parts, [](auto part) { return to_colour(part).has_value(); })) {
        throw InputError(fmt::format("there is no theme {}: expected {}, or five colours as in {}", in_quotes(text),
                                     fmt::join(names, ", "), "ffffff,000000,333333,ff8800,440000"));
    }
    CellColours colours;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        colours.*theme_parts.at(index) = *to_colour(parts[index]);
    }
    return colours;
}

std::string theme_text(const CellColours& colours) {
    if (const auto theme = std::ranges::find(themes(), colours, &Theme::colours); theme != themes().end()) {
        return std::string{theme->name};
    }
    std::array<Rgb, theme_parts.size()> parts{};
    std::ranges::transform(theme_parts, parts.begin(), [&](auto part) { return colours.*part; });
    return fmt::format("{:06x}", fmt::join(parts, ","));
}

void check_request(const RecordingRequest& request) {
    const Medium medium = medium_of(request.output);
    if (medium == Medium::gif && request.frames_a_second > most_gif_frames_a_second) {
        throw InputError(fmt::format("a GIF plays at most {} frames a second; choose fewer, or .mp4 or .webm",
                                     most_gif_frames_a_second));
    }
    check_writable(request.output);
    if (medium == Medium::mp4 || medium == Medium::webm) {
        static_cast<void>(ffmpeg_program());
    }
}

std::uint64_t frames_for(std::uint64_t generations, std::uint64_t every) {
    if (generations / every >= most_frames) {
        throw InputError(
            fmt::format("a recording has at most {} frames; choose fewer --generations or a larger --every",
                        with_commas(most_frames)));
    }
    return generations / every + 1;
}

std::string describe(const Recorded& recorded) {
    if (recorded.frames == 1) {
        return fmt::format("a picture of {}", to_string(recorded.size));
    }
    return fmt::format("{} frames of {}{}", with_commas(recorded.frames), to_string(recorded.size),
                       recorded.period ? fmt::format(", a loop of period {}", with_commas(*recorded.period)) : "");
}

} // namespace lifebreak
