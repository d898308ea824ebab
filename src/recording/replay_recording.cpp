#include "recording/replay_recording.hpp"

#include "game/playback.hpp"
#include "recording/match_painter.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

constexpr int replay_frames_a_second = 30;
/// Territory's walkers would take minutes at the pace of the ball games.
constexpr std::uint64_t territory_rounds_a_frame = 10;

FieldColours field_colours_in(const CellColours& theme) {
    return {.field = theme.dead,
            .border = theme.grid,
            .top_bricks = theme.live,
            .middle_bricks = theme.warm,
            .bottom_bricks = mixed_colour(theme.warm, theme.cool, 0.5),
            .bottom_paddle = theme.live,
            .top_paddle = theme.warm,
            .ball = theme.live};
}

/// The bar above the field, with each side's name, lives and score.
class Scoreboard {
public:
    Scoreboard(std::int64_t width, const FieldColours& colours)
        : step_{std::max<std::int64_t>(std::min<std::int64_t>(width, 400 + width / 2) / 50, 4)},
          size_{width, 6 * step_}, colours_{colours}, small_{FontWeight::regular, static_cast<int>(3 * step_ / 2)},
          large_{FontWeight::bold, static_cast<int>(5 * step_ / 2)} {}

    [[nodiscard]] std::int64_t height() const { return size_.height; }

    void paint(const Playback& playback, const RowSink& sink) const {
        Canvas canvas{size_, colours_.field};
        const Rgb muted = mixed_colour(colours_.field, colours_.ball, 0.65);
        const std::vector<PlayerResult> players = playback.player_results();
        const std::optional<Ending>& ending = playback.match().ending();
        const std::int64_t half = size_.width / 2;
        for (int side = 0; side < std::ssize(players); ++side) {
            const PlayerResult& player = players[side];
            const Alignment alignment = side == 0 ? Alignment::left : Alignment::right;
            const std::int64_t left = side == 0 ? step_ : half + 4 * step_;
            const std::int64_t width = half - 5 * step_;
            std::string caption = on_one_line(player.name);
            if (ending && ending->winner == side) {
                caption += " wins";
            } else if (const auto lives = player.standing.lives) {
                caption += fmt::format(" · {} {}", *lives, lives == 1 ? "life" : "lives");
            }
            canvas.write({left, step_ / 2, width, 2 * step_}, caption, small_, muted, alignment);
            canvas.write({left, 5 * step_ / 2, width, 3 * step_}, with_commas(player.standing.score), large_,
                         colours_.seat(side), alignment);
        }
        const std::uint64_t ticks = playback.match().ticks();
        const std::uint64_t seconds = ticks / ticks_per_second;
        canvas.write({half - 4 * step_, 0, 8 * step_, size_.height},
                     playback.match().settings().game == Game::territory
                         ? with_commas(ticks)
                         : fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                     small_, muted, Alignment::centre);
        send_rows(canvas, sink);
    }

private:
    /// The unit of the layout, in pixels.
    std::int64_t step_;
    Size size_;
    FieldColours colours_;
    FontFace small_;
    FontFace large_;
};

} // namespace

Recorded record_replay(Replay replay, const MatchBackend& backend, const RecordingRequest& request,
                       RecordingProgress progress) {
    check_request(request);
    Playback playback{std::move(replay), backend};
    const Game game = playback.replay().settings.game;
    const std::uint64_t length = playback.replay().result.ticks;
    const std::uint64_t first = std::min(request.start, length);
    const std::uint64_t span = std::min(request.generations.value_or(length), length - first);
    const std::uint64_t every = request.every.value_or(
        game == Game::territory ? territory_rounds_a_frame : ticks_per_second / replay_frames_a_second);
    const bool still = medium_of(request.output) == Medium::png;
    // A whole match gets one more frame if its end would fall between two.
    const bool ends_between = !request.generations && span % every != 0;

    const FieldColours colours = request.colours ? field_colours_in(*request.colours) : FieldColours{};
    const auto field = (has_swarm(game) ? make_swarm_painter : make_field_painter)(playback.match(), request, colours);
    std::optional<Scoreboard> scoreboard;
    if (!request.crop) {
        scoreboard.emplace(field->size().width, colours);
    }
    const Recorded recorded{
        .size = {field->size().width, field->size().height + (scoreboard ? scoreboard->height() : 0)},
        .frames = still ? 1 : frames_for(span, every) + (ends_between ? 1 : 0),
        .frames_a_second = request.frames_a_second.value_or(replay_frames_a_second),
        .scale = field->scale()};
    write_frames(request.output, recorded, progress, [&](std::uint64_t frame, const RowSink& sink) {
        const std::uint64_t tick = first + (still ? span : std::min(frame * every, span));
        while (playback.match().ticks() < tick && !playback.finished()) {
            progress.check();
            playback.tick();
        }
        if (playback.finished()) {
            playback.verify();
        }
        if (scoreboard) {
            scoreboard->paint(playback, sink);
        }
        field->paint(sink);
    });
    return recorded;
}

} // namespace lifebreak
