#include "physics/packed_collisions.hpp"

#include "cpu/simd/worker_pool.hpp"
#include "shared/front_flight.h"

#include <algorithm>
#include <atomic>

namespace lifebreak {
namespace {

constexpr std::size_t balls_per_chunk = 8192;
constexpr double cycles_per_ball = 40;

/// The Scene of shared/flight.h.
struct PackedScene {
    Word* words;
    std::int64_t words_per_row;
    int planes;
    const Paddles* paddles;

    [[nodiscard]] Word* first_plane(int column, int row) const {
        return words + row * planes * words_per_row + static_cast<unsigned>(column) / word_bits;
    }

    /// A mask of the cells in a word that are in a state above 1.
    [[nodiscard]] Word dying(const Word* first) const {
        Word higher = 0;
        for (int plane = 1; plane < planes; ++plane) {
            higher |= first[plane * words_per_row];
        }
        return higher;
    }
};

Word column_bit(int column) {
    return Word{1} << static_cast<unsigned>(column) % word_bits;
}

bool is_live(const PackedScene& scene, int column, int row) {
    const Word* word = scene.first_plane(column, row);
    return (*word & ~scene.dying(word) & column_bit(column)) != 0;
}

bool kill(const PackedScene& scene, int column, int row) {
    Word* word = scene.first_plane(column, row);
    const Word bit = column_bit(column) & ~scene.dying(word);
    return (std::atomic_ref{*word}.fetch_and(~bit, std::memory_order_relaxed) & bit) != 0;
}

bool revive(const PackedScene& scene, int column, int row) {
    const Word bit = column_bit(column);
    return (std::atomic_ref{*scene.first_plane(column, row)}.fetch_or(bit, std::memory_order_relaxed) & bit) == 0;
}

Paddle paddle_of(const PackedScene& scene, int seat) {
    return (*scene.paddles)[seat];
}

/// Inlined as a whole, so that a torus's constants reach all of the physics.
[[gnu::flatten]] void fly_run(const PackedScene scene, const Court& court, std::span<Ball> run, std::uint32_t first) {
    if (court.paddle_count == 0) {
        const Court torus = shared::torus_court(court.x.count, court.y.count, 0);
        for (Ball& ball : run) {
            ball = shared::flown(scene, torus, ball, 0);
        }
        return;
    }
    for (Ball& ball : run) {
        ball = shared::flown(scene, court, ball, first++);
    }
}

[[gnu::flatten]] void fly_run(const PackedScene scene, const Front front, std::span<Ball> run, std::uint32_t first) {
    for (Ball& ball : run) {
        ball = shared::flown_at_front(scene, front, ball, first++);
    }
}

PackedScene scene_of(Grid& cells, const Paddles* paddles) {
    return {cells.words().data(), cells.words_per_row(), cells.planes(), paddles};
}

} // namespace

void PackedCollisions::set_balls(std::vector<Ball> balls) {
    balls_ = std::move(balls);
    chunks_.resize(divide_up(std::ssize(balls_), balls_per_chunk));
}

Kills PackedCollisions::fly_and_strike(std::uint32_t random_bits, const auto& fly, const auto& strike) {
    WorkerPool& workers = world_->workers();
    const int threads = workers.threads_for(cycles_per_ball * static_cast<double>(balls_.size()));

    workers.run(std::ssize(chunks_), threads, [&](std::int64_t task, int /*worker*/) {
        const auto first = static_cast<std::uint32_t>(task * balls_per_chunk);
        const std::span run = std::span{balls_}.subspan(first, std::min(balls_per_chunk, balls_.size() - first));
        fly(run, first);
        auto& strikers = chunks_[task].strikers;
        strikers[0].clear();
        strikers[1].clear();
        for (std::uint32_t index = 0; index < run.size(); ++index) {
            if (run[index].met >= shared::met_cells) {
                strikers[team_of(run[index])].push_back(first + index);
            }
        }
    });

    Kills kills{};
    for (const std::uint32_t team : {random_bits % 2, 1 - random_bits % 2}) {
        workers.run(std::ssize(chunks_), threads, [&](std::int64_t task, int /*worker*/) {
            BallChunk& chunk = chunks_[task];
            chunk.killed = 0;
            for (const std::uint32_t index : chunk.strikers[team]) {
                chunk.killed += strike(balls_[index]);
            }
        });
        for (const BallChunk& chunk : chunks_) {
            kills[team] += chunk.killed;
        }
    }
    return kills;
}

Kills PackedCollisions::tick(const Court& court, const Paddles& paddles) {
    const PackedScene scene = scene_of(world_->cells(), &paddles);
    return fly_and_strike(
        court.random_bits, [&](std::span<Ball> run, std::uint32_t first) { fly_run(scene, court, run, first); },
        [&](const Ball& ball) { return shared::strike(scene, court, ball); });
}

Kills PackedCollisions::tick(const Front& front) {
    const PackedScene scene = scene_of(world_->cells(), nullptr);
    return fly_and_strike(
        front.random_bits, [&](std::span<Ball> run, std::uint32_t first) { fly_run(scene, front, run, first); },
        [&](const Ball& ball) { return shared::bite(scene, front, ball); });
}

} // namespace lifebreak
