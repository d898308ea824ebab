#include "game/announcement.hpp"

#include <gtest/gtest.h>

namespace lifebreak {
namespace {

std::string said(Game game, const Ending& ending, Standing first, std::optional<Standing> second = {}) {
    std::vector<PlayerResult> players{{.name = "Player 1", .standing = first}};
    if (second) {
        players.push_back({.name = "builtin:medium", .standing = *second});
    }
    const Announcement announcement = announcement_of(game, ending, players);
    return announcement.headline + ". " + announcement.reason;
}

TEST(Announcements, SayWhoWonAndWhy) {
    EXPECT_EQ(said(Game::campaign, {"lives"}, {1200, 0, 7}),
              "Game over. Player 1 ran out of lives on level 7, with a score of 1,200");
    EXPECT_EQ(said(Game::classic, {"cleared", 0}, {60, 2}), "Player 1 wins. Cleared the wall, with a score of 60");
    EXPECT_EQ(said(Game::duel, {"lives", 0}, {5, 1}, {{9, 0}}), "Player 1 wins. Medium bot ran out of lives");
    EXPECT_EQ(said(Game::duel, {"ticks", 1}, {9, 1}, {{5, 3}}),
              "Medium bot wins. Had more lives when time ran out, 3 to 1");
    EXPECT_EQ(said(Game::duel, {"ticks", 0}, {9, 3}, {{5, 3}}),
              "Player 1 wins. Destroyed more cells when time ran out, 9 to 5");
    EXPECT_EQ(said(Game::front, {"ticks", 1}, {400}, {{600}}),
              "Medium bot wins. Held more land when time ran out, 60% to 40%");
    EXPECT_EQ(said(Game::territory, {"moves"}, {70}, {{70}}), "A draw. Level at 70 to 70");
}

} // namespace
} // namespace lifebreak
