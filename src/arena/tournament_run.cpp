#include "arena/tournament_run.hpp"

#include "arena/bot_player.hpp"
#include "platform/files.hpp"
#include "platform/machine.hpp"
#include "support/cores.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace lifebreak {

TournamentRun::TournamentRun(Tournament tournament, Options options)
    : tournament_{std::move(tournament)}, backend_{std::move(options.backend)}, cores_{usable_cores()},
      jobs_{options.jobs > 0 ? options.jobs : static_cast<int>(cores_.size())} {
    // A game takes a dozen open pipes, so the usual limit of 1,024 would not do for a large machine.
    platform::raise_open_file_limit(256 + 20 * jobs_);
    if (options.results) {
        folder_.emplace(*options.results, tournament_);
    }
    work_.start([this](const std::stop_token&) {
        if (tournament_.system == PairingSystem::swiss) {
            play_swiss();
        } else {
            play_pairings(round_robin(static_cast<int>(tournament_.bots.size())), tournament_.rounds, 1);
        }
    });
}

TournamentRun::Progress TournamentRun::progress() const {
    const std::scoped_lock lock{mutex_};
    return progress_;
}

GameRecords TournamentRun::games() const {
    const std::scoped_lock lock{mutex_};
    return games_;
}

bool TournamentRun::wait_for(std::chrono::milliseconds time) const {
    if (!work_.ended(time)) {
        return false;
    }
    work_.result();
    return true;
}

void TournamentRun::play_swiss() {
    Swiss swiss{static_cast<int>(tournament_.bots.size()), SeededRandom{tournament_.settings.seed}.of(0)};
    const int verdicts_a_pairing = seat_count(tournament_.settings.game);
    for (int round = 0; round < tournament_.rounds && !stop_.stop_requested(); ++round) {
        const std::uint64_t first = 1 + round * tournament_.games_per_round();
        play_pairings(swiss.next_round(verdicts_a_pairing), 1, first);
        for (auto game = games_.lower_bound(first); game != games_.end(); ++game) {
            if (const std::optional<Verdict> verdict = verdict_of(games_, game->first)) {
                swiss.record(*verdict);
            }
        }
    }
}

void TournamentRun::play_pairings(const std::vector<Pairing>& pairings, int times, std::uint64_t first) {
    const std::uint64_t count = 2 * pairings.size() * times;
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&](int job) {
        try {
            for (std::uint64_t game = next++; game < count && !stop_.stop_requested(); game = next++) {
                const Pairing& pairing = pairings[game / 2 % pairings.size()];
                play_game(first + game, game % 2 == 0 ? pairing : Pairing{pairing.second, pairing.first}, job);
            }
        } catch (...) {
            stop();
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::min<std::uint64_t>(jobs_, count));
    for (int job = 0; job < std::ssize(workers); ++job) {
        workers[job] = std::async(std::launch::async, work, job);
    }
    std::ranges::for_each(workers, &std::future<void>::get);
}

void TournamentRun::play_game(std::uint64_t number, Pairing pairing, int job) {
    MatchSettings settings = tournament_.settings;
    settings.seed = SeededRandom{settings.seed}.of((number + 1) / 2).bits();
    std::vector<int> bots{pairing.first, pairing.second};
    bots.resize(seat_count(settings.game));
    if (std::optional<GameRecord> earlier = folder_ ? folder_->earlier(number, bots) : std::nullopt) {
        const std::scoped_lock lock{mutex_};
        games_[number] = std::move(*earlier);
        ++progress_.games;
        ++progress_.games_taken_over;
        return;
    }

    // Waking a process on the same core is several times quicker than on another. A program is on the clock, though,
    // so it is not made to share one.
    const bool timed =
        std::ranges::any_of(bots, [&](int bot) { return tournament_.bots[bot].kind == Bot::Kind::program; });
    platform::keep_to_cores(timed ? std::span{cores_} : std::span{cores_}.subspan(job % cores_.size(), 1));
    Players players;
    std::vector<std::shared_ptr<BotMonitor>> monitors;
    for (int seat = 0; seat < std::ssize(bots); ++seat) {
        monitors.push_back(std::make_shared<BotMonitor>(stop_));
        players.push_back(make_player(tournament_.bots[bots[seat]], settings, seat, monitors.back()));
    }
    const std::unique_ptr<Match> match = start_match(settings, backend_);
    while (!match->ending() && !stop_.stop_requested()) {
        play_tick(*match, players);
    }
    // Even a match that has ended is dropped, since a bot may have been dismissed in its last tick.
    if (stop_.stop_requested()) {
        return;
    }
    Replay replay = replay_of(*match, players);
    std::uint64_t moves = 0;
    for (std::size_t seat = 0; seat < bots.size(); ++seat) {
        const Bot& bot = tournament_.bots[bots[seat]];
        replay.result.players[seat].name = bot.name;
        moves += bot.kind == Bot::Kind::native ? match->ticks() : monitors[seat]->usage().messages;
    }
    if (folder_) {
        folder_->save(number, bots, replay);
    }
    const std::scoped_lock lock{mutex_};
    games_[number] = {std::move(bots), std::move(replay.result)};
    ++progress_.games;
    progress_.moves += moves;
}

} // namespace lifebreak
