#include "arena/paddle_message.hpp"

#include "rules/notation.hpp"
#include "json/fields.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

Json flight_json(const Observation::Flying& flight) {
    return {{"x", flight.x}, {"y", flight.y}, {"vx", flight.vx}, {"vy", flight.vy}};
}

Json side_json(const Observation::Side& side) {
    Json powers = Json::object();
    for (const Observation::ActivePower& active : side.powers) {
        powers[std::string{info_of(active.power).name}] = active.ticks_left;
    }
    return {{"paddle", {{"x", side.x}, {"y", side.y}, {"width", side.width}}},
            {"lives", side.lives},
            {"score", side.score},
            {"powers", std::move(powers)}};
}

Json wall_json(const Observation::Bricks& wall) {
    const Grid cells = wall.cells();
    Json rows = Json::array();
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
        std::string row(cells.size().width, '.');
        for (std::int64_t x = 0; x < cells.size().width; ++x) {
            if (const auto state = cells.at({x, y}); state != 0) {
                row[x] = state == 1 ? '#' : '-';
            }
        }
        rows.push_back(std::move(row));
    }
    return {{"x", wall.x},
            {"y", wall.y},
            {"pitch", {{"x", wall.pitch_x}, {"y", wall.pitch_y}}},
            {"brick", {{"width", wall.width}, {"height", wall.height}}},
            {"rows", std::move(rows)}};
}

} // namespace

std::string PaddleMessage::members_for(const Observation& seen) {
    if (wall_revision_ != seen.wall.revision) {
        wall_revision_ = seen.wall.revision;
        wall_ = wall_json(seen.wall).dump();
    }
    Json message{{"tick", seen.tick},
                 {"field", {{"width", field_width}, {"height", field_height}, {"border", field_border}}}};
    message.update(side_json(seen.own));
    message["paddle"]["speed"] = seen.paddle_speed;
    message["opponent"] = seen.opponent ? side_json(*seen.opponent) : Json();
    if (const auto& campaign = seen.campaign) {
        message["campaign"] = {{"level", campaign->level},
                               {"holding", campaign->holding},
                               {"begun", campaign->begun},
                               {"ball_speed", campaign->ball_speed},
                               {"to_go", campaign->left_to_goal},
                               {"room", campaign->room},
                               {"multiplier", campaign->multiplier},
                               {"rule", to_string(*seen.wall.rule)},
                               {"ticks_per_generation", seen.wall.ticks_per_generation}};
    }
    message["balls"] = Json::array();
    for (const Observation::Flying& ball : seen.balls) {
        message["balls"].emplace_back(flight_json(ball))["size"] = seen.ball_size;
    }
    message["capsules"] = Json::array();
    for (const Observation::Capsule& capsule : seen.capsules) {
        message["capsules"].emplace_back(flight_json(capsule.flight))["power"] = info_of(capsule.power).name;
    }
    const std::string object = message.dump();
    return fmt::format(R"(,{},"wall":{})", object.substr(1, object.size() - 2), wall_);
}

} // namespace lifebreak
