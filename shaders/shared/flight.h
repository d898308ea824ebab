// How a ball moves and what it hits: the heart of the collision shader, and of the cpu engine's collisions.
// The reference collisions do not use it. The hot loops test at their end, since lavapipe runs the body of any other
// loop once more than it must, with every lane switched off.
//
// Whoever includes this provides, for a `Scene` of its own:
//     bool is_live(Scene scene, int column, int row)   for cells inside the wall
//     bool kill(Scene scene, int column, int row)      atomically; true for the one caller that found it alive
//     Paddle paddle_of(Scene scene, int seat)
#ifndef SHARED_FLIGHT_H
#define SHARED_FLIGHT_H

#include "court.h"

#ifdef __cplusplus
#define FLIGHT_SCENE const auto&
#define FLIGHT_IN(Type) const Type&
#else
#define FLIGHT_SCENE Scene
#define FLIGHT_IN(Type) Type
#endif

SHARED_BEGIN

// A range of columns or rows, with both ends included.
struct CellRange {
    int first;
    int last;
};

SHARED_FUNCTION int magnitude(int value) {
    return value < 0 ? -value : value;
}

SHARED_FUNCTION int within(int value, int low, int high) {
    return value < low ? low : (value > high ? high : value);
}

// Shaders leave the division of negative numbers undefined.
SHARED_FUNCTION int divide_down(int value, int divisor) {
    int quotient = (value < 0 ? divisor - 1 - value : value) / divisor;
    return value < 0 ? -quotient : quotient;
}

SHARED_FUNCTION int wrap_once(int value, int period) {
    return value < 0 ? value + period : (value >= period ? value - period : value);
}

SHARED_FUNCTION int size_of(FLIGHT_IN(Court) court, Ball ball) {
    return (ball.traits & capsule_bit) != 0U ? capsule_size : court.ball_size;
}

// The cells that a stretch of one axis overlaps, which are none if it lies in a gap between bricks.
SHARED_FUNCTION CellRange cells_under(FLIGHT_IN(Axis) axis, int start, int size) {
    CellRange range = {divide_down(start - axis.origin - axis.brick, axis.pitch) + 1,
                       divide_down(start + size - 1 - axis.origin, axis.pitch)};
    return range;
}

// The nearest line of cells that the ball does not overlap yet. Those that it does overlap never stop it, which is
// how it gets out of a cell that is born on it.
SHARED_FUNCTION int line_ahead(FLIGHT_IN(Axis) axis, int start, int size, bool forwards) {
    int edge = forwards ? start + size - 1 : start - axis.brick;
    return divide_down(edge - axis.origin, axis.pitch) + (forwards ? 1 : 0);
}

// A column or row as the wall numbers it: wrapped on a torus, and otherwise -1 outside the wall.
SHARED_FUNCTION int index_in_wall(FLIGHT_IN(Axis) axis, int index, bool torus) {
    return torus ? wrap_once(index, axis.count) : (index >= 0 && index < axis.count ? index : -1);
}

SHARED_FUNCTION bool line_blocks(FLIGHT_SCENE scene, FLIGHT_IN(Court) court, Ball ball, bool sideways, int line) {
    bool torus = court.paddle_count == 0;
    CellRange beside = cells_under(sideways ? court.y : court.x, sideways ? ball.y : ball.x, court.ball_size);
    bool blocked = false;
    int other = beside.first;
    do {
        int column = index_in_wall(court.x, sideways ? line : other, torus);
        int row = index_in_wall(court.y, sideways ? other : line, torus);
        blocked = blocked || (other <= beside.last && column >= 0 && row >= 0 && is_live(scene, column, row));
    } while (!torus && ++other <= beside.last);
    return blocked;
}

SHARED_FUNCTION Ball placed(Ball ball, bool sideways, int position, bool bounce) {
    ball.x = sideways ? position : ball.x;
    ball.y = sideways ? ball.y : position;
    ball.vx = bounce && sideways ? -ball.vx : ball.vx;
    ball.vy = bounce && !sideways ? -ball.vy : ball.vy;
    return ball;
}

// One step along one axis. Moving the axes in turn is what keeps a ball from slipping between diagonal cells.
SHARED_FUNCTION Ball stepped(FLIGHT_SCENE scene, FLIGHT_IN(Court) court, Ball ball, bool sideways, int span) {
    Axis axis = sideways ? court.x : court.y;
    int size = size_of(court, ball);
    int start = sideways ? ball.x : ball.y;
    bool forwards = (sideways ? ball.vx : ball.vy) > 0;
    bool torus = court.paddle_count == 0;
    uint side = (sideways ? side_left : side_top) + (forwards ? 1U : 0U);

    int wanted = forwards ? start + span : start - span;
    int end = torus ? wanted : within(wanted, axis.low, axis.high - size);
    ball.met = end == wanted ? met_nothing : met_border + side;

    int line = line_ahead(axis, start, size, forwards);
    int contact = axis.origin + line * axis.pitch + (forwards ? -size : axis.brick);
    bool reaches = forwards ? end > contact : end < contact;
    // For a swarm, reading a cell needlessly costs less than a branch that goes either way at random.
    bool blocked = (torus || reaches) && line_blocks(scene, court, ball, sideways, line);
    if (blocked && reaches && (ball.traits & capsule_bit) == 0U) {
        end = contact;
        ball.met = met_cells + side;
    }
    bool pierces = ball.met >= met_cells && (ball.traits & piercing_bit) != 0U;
    return placed(ball, sideways, torus ? wrap_once(end, axis.high) : end, ball.met != met_nothing && !pierces);
}

// Off the middle the ball goes straight back, and off an end at 60 degrees, so half its speed is always vertical.
SHARED_FUNCTION Ball returned(FLIGHT_IN(Court) court, Ball ball, Paddle paddle, int seat, uint index) {
    int size = size_of(court, ball);
    int offset = 2 * ball.x + size - 2 * paddle.left - paddle.width;
    // A small random wobble keeps a rally from repeating for ever.
    int wobble = int(scramble(court.random_bits + index) & 15U) - 8;
    int lean = within(divide_down(offset * unit, paddle.width + size) + wobble, -unit, unit);
    int across = court.return_speed * magnitude(lean) / unit * 222 / unit;
    int away = court.return_speed - court.return_speed * (lean * lean / unit) / (2 * unit);
    ball.vx = lean < 0 ? -across : across;
    ball.vy = seat == 0 ? -away : away;
    ball.y = seat == 0 ? paddle.top - size : paddle.top + paddle_thickness;
    ball.traits = (ball.traits & ~team_bit) | uint(seat);
    ball.met = met_paddle;
    return ball;
}

// A paddle scoops a ball onto its face from any side, so a moving paddle can never trap one.
SHARED_FUNCTION Ball scooped(FLIGHT_SCENE scene, FLIGHT_IN(Court) court, Ball ball, uint index) {
    int size = size_of(court, ball);
    for (int seat = 0; seat < court.paddle_count; ++seat) {
        Paddle paddle = paddle_of(scene, seat);
        if (ball.x < paddle.left + paddle.width && paddle.left < ball.x + size &&
            ball.y < paddle.top + paddle_thickness && paddle.top < ball.y + size) {
            ball = returned(court, ball, paddle, seat, index);
        }
    }
    return ball;
}

// The ball one tick later. No cell changes, so the balls may fly in any order.
SHARED_FUNCTION Ball flown(FLIGHT_SCENE scene, FLIGHT_IN(Court) court, Ball ball, uint index) {
    int left_x = magnitude(ball.vx) * court.pace / unit;
    int left_y = magnitude(ball.vy) * court.pace / unit;
    int longest = left_x > left_y ? left_x : left_y;
    int steps = court.paddle_count == 0 || longest == 0 ? 1 : (longest - 1) / court.longest_step + 1;
    ball.met = met_nothing;
    ball = scooped(scene, court, ball, index);
    do {
        int span_x = left_x / steps;
        int span_y = left_y / steps;
        left_x -= span_x;
        left_y -= span_y;
        if (ball.met == met_nothing) {
            ball = scooped(scene, court, stepped(scene, court, ball, true, span_x), index);
        }
        if (ball.met == met_nothing) {
            ball = scooped(scene, court, stepped(scene, court, ball, false, span_y), index);
        }
    } while (--steps > 0 && ball.met == met_nothing);
    return ball;
}

// The cells along one axis that a ball destroys: the line that it touches, or those that it lies beside.
SHARED_FUNCTION CellRange struck_range(FLIGHT_IN(Court) court, Ball ball, bool sideways) {
    Axis axis = sideways ? court.x : court.y;
    int start = sideways ? ball.x : ball.y;
    uint side = ball.met - met_cells;
    CellRange range = cells_under(axis, start, court.ball_size);
    if ((side < side_top) == sideways) {
        range.first = (side & 1U) != 0U ? range.last + 1 : range.first - 1;
        range.last = range.first;
    }
    int radius = (ball.traits & blasting_bit) != 0U ? court.blast_radius : 0;
    range.first -= radius;
    range.last += radius;
    return range;
}

// Kills what a ball that met cells has hit. Which ball gets a shared cell varies, but the sum of the counts does not.
SHARED_FUNCTION uint strike(FLIGHT_SCENE scene, FLIGHT_IN(Court) court, Ball ball) {
    bool torus = court.paddle_count == 0;
    CellRange columns = struck_range(court, ball, true);
    CellRange rows = struck_range(court, ball, false);
    uint killed = 0U;
    for (int y = rows.first; y <= rows.last; ++y) {
        for (int x = columns.first; x <= columns.last; ++x) {
            int column = index_in_wall(court.x, x, torus);
            int row = index_in_wall(court.y, y, torus);
            killed += column >= 0 && row >= 0 && kill(scene, column, row) ? 1U : 0U;
        }
    }
    return killed;
}

SHARED_END

#endif
