// How a ball of `front` moves and what it takes, for the collision shader and the cpu engine's collisions.
// It divides by nothing but constants, since lavapipe divides one lane at a time.
//
// Whoever includes this provides what flight.h needs, and:
//     bool revive(Scene scene, int column, int row)    atomically; true for the one caller that found it dead
#ifndef SHARED_FRONT_FLIGHT_H
#define SHARED_FRONT_FLIGHT_H

#include "flight.h"
#include "front.h"

SHARED_BEGIN

// To the nearest whole number, with halves going up.
SHARED_FUNCTION int in_wholes(int parts) {
    return (parts + unit / 2) >> 8;
}

// The sum of two random numbers crowds the balls towards the lure's middle.
SHARED_FUNCTION int offset_from_lure(uint bits, int spread) {
    return (int((bits & 127U) + (bits >> 7 & 127U)) - 127) * spread >> 7;
}

SHARED_FUNCTION Ball lured(Ball ball, Lure lure, uint character) {
    int across = lure.x + offset_from_lure(character >> 3, lure.spread) - (ball.x >> 8);
    int down = lure.y + offset_from_lure(character >> 17, lure.spread) - (ball.y >> 8);
    int turn = ball.vx * down > ball.vy * across ? front_turn : -front_turn;
    int vx = ball.vx - in_wholes(ball.vy * turn);
    int vy = ball.vy + in_wholes(ball.vx * turn);
    // Rounding would let the speed drift.
    int square = vx * vx + vy * vy;
    int trim = square > front_most_speed * front_most_speed     ? unit - 4
               : square < front_least_speed * front_least_speed ? unit + 4
                                                                : unit;
    bool heeds = lure.spread != 0 && (character & 7U) >= front_guards;
    ball.vx = heeds ? in_wholes(vx * trim) : ball.vx;
    ball.vy = heeds ? in_wholes(vy * trim) : ball.vy;
    return ball;
}

// One tick's way along one axis. A ball that would leave its land bounces where it is.
SHARED_FUNCTION Ball marched(FLIGHT_SCENE scene, FLIGHT_IN(Front) front, Ball ball, bool sideways, bool bites) {
    int start = sideways ? ball.x : ball.y;
    int speed = sideways ? ball.vx : ball.vy;
    int end = within(start + speed, 0, (sideways ? front.columns : front.rows) * unit - 1);
    bool live = is_live(scene, (sideways ? end : ball.x) >> 8, (sideways ? ball.y : end) >> 8);
    bool outside = end != start + speed;
    bool foreign = !outside && live != (ball.traits == 0U);
    uint side = (sideways ? side_left : side_top) + (speed > 0 ? 1U : 0U);
    ball.met = foreign && bites ? met_cells + side : (foreign || outside ? met_border + side : met_nothing);
    return placed(ball, sideways, ball.met == met_nothing ? end : start, ball.met != met_nothing);
}

// The ball one tick later. It belongs to whoever holds the land under it.
SHARED_FUNCTION Ball flown_at_front(FLIGHT_SCENE scene, FLIGHT_IN(Front) front, Ball ball, uint index) {
    ball.traits = is_live(scene, ball.x >> 8, ball.y >> 8) ? 0U : 1U;
    ball = lured(ball, ball.traits == 0U ? front.lure_of_team_0 : front.lure_of_team_1, scramble(index));
    bool bites = scramble(front.random_bits + index) % front_certainty < front.bite_chance;
    ball = marched(scene, front, ball, true, bites);
    return ball.met == met_nothing ? marched(scene, front, ball, false, bites) : ball;
}

// Takes the land that a ball which met cells has bitten, and returns how many cells changed hands.
SHARED_FUNCTION uint bite(FLIGHT_SCENE scene, FLIGHT_IN(Front) front, Ball ball) {
    uint side = ball.met - met_cells;
    int hit_x = (ball.x >> 8) + (side == side_right ? 1 : (side == side_left ? -1 : 0));
    int hit_y = (ball.y >> 8) + (side == side_bottom ? 1 : (side == side_top ? -1 : 0));
    int radius = front.bite_radius;
    uint taken = 0U;
    for (int y = hit_y - radius; y <= hit_y + radius; ++y) {
        for (int x = hit_x - radius; x <= hit_x + radius; ++x) {
            bool near = (x - hit_x) * (x - hit_x) + (y - hit_y) * (y - hit_y) <= radius * (radius + 1);
            if (near && x >= 0 && x < front.columns && y >= 0 && y < front.rows) {
                taken += (ball.traits == 0U ? revive(scene, x, y) : kill(scene, x, y)) ? 1U : 0U;
            }
        }
    }
    return taken;
}

SHARED_END

#endif
