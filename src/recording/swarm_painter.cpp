#include "game/swarm_match.hpp"
#include "recording/cell_painter.hpp"
#include "recording/match_painter.hpp"

#include <algorithm>

namespace lifebreak {
namespace {

Shot swarm_shot(const CrowdMatch& match, Size cells, const RecordingRequest& request, const FieldColours& colours) {
    const Medium medium = medium_of(request.output);
    Shot shot{.cells = cells,
              .scale = request.scale.value_or(scale_to_fit(cells, medium)),
              .shading =
                  shading_for(match.world().rule(),
                              match.settings().game == Game::front ? colours.front_land() : colours.swarm_cells()),
              .grid = request.grid};
    check_frame_size(medium, shot.pixels());
    return shot;
}

class SwarmPainter final : public MatchPainter {
public:
    SwarmPainter(const CrowdMatch& match, const RecordingRequest& request, const FieldColours& colours)
        : match_{match}, colours_{colours}, crop_{request.crop ? request.crop->moved(match.world().space().origin())
                                                               : match.world().space().extent()},
          shot_{swarm_shot(match, crop_.size(), request, colours)}, cells_{match.world(), shot_} {
        if (const MatchSettings& settings = match.settings(); settings.game == Game::front) {
            balls_to_a_dot_ = balls_to_a_dot(settings.balls, settings.size.area());
        }
    }

    [[nodiscard]] Scale scale() const override { return shot_.scale; }
    [[nodiscard]] Size size() const override { return shot_.pixels(); }

    void paint(const RowSink& sink) override {
        const std::vector<Dot> dots = dots_from_the_top();
        const std::int64_t side = std::max<std::int64_t>(shot_.scale.pixels, dots.size() <= 300    ? 5
                                                                             : dots.size() <= 5000 ? 3
                                                                                                   : 1);
        std::vector<std::array<int, max_seats>> counts(size().width);
        const auto count = [&](const Dot& dot, int change) {
            const std::int64_t left = dot.x - side / 2;
            for (std::int64_t x = std::max<std::int64_t>(left, 0); x < std::min(left + side, std::ssize(counts)); ++x) {
                counts[x].at(dot.team) += change;
            }
        };
        auto coming = dots.begin();
        auto going = dots.begin();
        std::int64_t y = 0;
        std::vector<Rgb> row;
        cells_.look({crop_.corner()});
        cells_.paint([&](std::span<const Rgb> cells) {
            for (; coming != dots.end() && coming->y - side / 2 <= y; ++coming) {
                count(*coming, 1);
            }
            for (; going != coming && going->y - side / 2 + side <= y; ++going) {
                count(*going, -1);
            }
            row.resize(cells.size());
            std::ranges::transform(cells, counts, row.begin(),
                                   [&](Rgb under, auto teams) { return tinted(under, teams); });
            sink(row);
            ++y;
        });
    }

private:
    /// A ball's pixel.
    struct Dot {
        std::int32_t x;
        std::int32_t y;
        int team;
    };

    [[nodiscard]] std::vector<Dot> dots_from_the_top() const {
        const Size world = match_.world().size();
        const Scale scale = shot_.scale;
        std::vector<Dot> dots;
        for (const Ball& ball : match_.collisions().balls()) {
            const Point cell{wrapped(ball.x / unit - crop_.x, world.width),
                             wrapped(ball.y / unit - crop_.y, world.height)};
            const auto pixel = [&](std::int64_t whole, int place) {
                return static_cast<std::int32_t>((whole * unit + place % unit) * scale.pixels / unit / scale.block);
            };
            if (cell.x < crop_.width && cell.y < crop_.height) {
                dots.push_back({pixel(cell.x, ball.x), pixel(cell.y, ball.y), team_of(ball)});
            }
        }
        std::ranges::sort(dots, {}, &Dot::y);
        return dots;
    }

    [[nodiscard]] Rgb tinted(Rgb under, std::array<int, max_seats> teams) const {
        const double total = teams[0] + teams[1];
        return total == 0 ? under
                          : mixed_colour(under, mixed_colour(colours_.seat(0), colours_.seat(1), teams[1] / total),
                                         total / (total + 0.3 * balls_to_a_dot_));
    }

    const CrowdMatch& match_;
    FieldColours colours_;
    Rect crop_;
    Shot shot_;
    CellPainter cells_;
    double balls_to_a_dot_ = 1;
};

} // namespace

std::unique_ptr<MatchPainter> make_swarm_painter(const Match& match, const RecordingRequest& request,
                                                 const FieldColours& colours) {
    return std::make_unique<SwarmPainter>(dynamic_cast<const CrowdMatch&>(match), request, colours);
}

} // namespace lifebreak
