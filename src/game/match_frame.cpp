#include "game/match_frame.hpp"

#include "game/front_match.hpp"

namespace lifebreak {
namespace {

FieldFrame field_frame_of(const PaddleMatch& match, const FieldFrame* earlier) {
    const bool same_wall = earlier != nullptr && earlier->wall_revision == match.wall().revision();
    FieldFrame field{.court = match.court(),
                     .seats = match.seats(),
                     .balls = match.balls(),
                     .cells = same_wall ? earlier->cells : std::make_shared<const Grid>(match.wall().cells()),
                     .wall_revision = match.wall().revision(),
                     .goal = match.layout().goal,
                     .left_to_goal = match.left_to_goal()};
    for (int seat = 0; seat < field.court.paddle_count; ++seat) {
        field.paddles.push_back(match.paddle(seat));
    }
    return field;
}

} // namespace

MatchFrame frame_of(const Match& match, const Players& players, const MatchFrame* earlier) {
    MatchFrame frame{.settings = earlier != nullptr ? earlier->settings
                                                    : std::make_shared<const MatchSettings>(match.settings()),
                     .ticks = match.ticks(),
                     .ending = match.ending(),
                     .rule_edited = !match.log().rule_edits.empty(),
                     .players = player_results(match, players)};
    if (const auto* paddles = dynamic_cast<const PaddleMatch*>(&match)) {
        frame.rule = paddles->wall().world().rule();
        frame.field = field_frame_of(*paddles, earlier != nullptr ? &*earlier->field : nullptr);
    } else if (const auto* swarm = dynamic_cast<const CrowdMatch*>(&match)) {
        frame.rule = swarm->world().rule();
    }
    if (const auto* campaign = dynamic_cast<const CampaignMatch*>(&match)) {
        frame.campaign = {campaign->status(), static_cast<int>(campaign->wall().population()),
                          campaign->chains().spreading(), campaign->chains().victims_in(*frame.field->cells)};
    } else if (const auto* front = dynamic_cast<const FrontMatch*>(&match)) {
        frame.lures = front->lures();
    }
    return frame;
}

const Level* MatchFrame::level() const {
    if (campaign) {
        return &settings->campaign.levels.at(campaign->status.index);
    }
    return settings->game == Game::living ? &settings->level : nullptr;
}

} // namespace lifebreak
