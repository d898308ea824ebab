#include "audio/game_sounds.hpp"
#include "cpu/reference_engine.hpp"
#include "game/playback.hpp"
#include "testing/collision_checks.hpp"

#include <gmock/gmock.h>

#include <complex>
#include <numbers>
#include <set>

namespace lifebreak {
namespace {

constexpr std::size_t samples_per_tick = sound_channels * samples_per_second / ticks_per_second;

/// The amplitude of that pitch in both channels together.
double strength_of(double pitch, std::span<const float> samples) {
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const std::size_t moment = index / sound_channels;
        const double turns = pitch * static_cast<double>(moment) / samples_per_second;
        sum += std::polar(1.0, 2 * std::numbers::pi * turns) * double{samples[index]};
    }
    return std::abs(sum) * 2 / static_cast<double>(samples.size());
}

std::vector<float> sound_of(const GameEvent& event, int ticks) {
    Mixer mixer;
    for (const Note& note : notes_for({&event, 1})) {
        mixer.play(note);
    }
    std::vector<float> samples(ticks * samples_per_tick);
    mixer.render(samples);
    return samples;
}

double loudest_pitch(std::span<const float> samples) {
    double loudest = 0;
    for (int pitch = 100; pitch < 5000; pitch += 10) {
        loudest = strength_of(pitch, samples) > strength_of(loudest, samples) ? pitch : loudest;
    }
    return loudest;
}

struct Capture {
    std::vector<float> samples;
    std::vector<std::vector<GameEvent>> events_by_tick;
};

/// Plays the replay as the window does. The events of `silenced_tick` are not played.
Capture captured(const Replay& replay, std::optional<std::size_t> silenced_tick = {}) {
    Capture capture;
    Mixer mixer;
    Playback playback{replay, MatchBackend{make_reference_engine}};
    while (!playback.finished()) {
        playback.tick();
        const std::vector<GameEvent>& events = playback.match().events();
        for (const Note& note :
             capture.events_by_tick.size() == silenced_tick ? std::vector<Note>{} : notes_for(events)) {
            mixer.play(note);
        }
        capture.events_by_tick.push_back(events);
        capture.samples.resize(capture.samples.size() + samples_per_tick);
        mixer.render(std::span{capture.samples}.last(samples_per_tick));
    }
    EXPECT_NO_THROW(playback.verify());
    return capture;
}

Replay replay_by(std::string_view bot, const MatchSettings& settings) {
    const auto match = start_match(settings, MatchBackend{make_reference_engine});
    const Players players = bots_for(settings, bot);
    play_to_end(*match, players);
    return replay_of(*match, players);
}

/// Taking a tick's events away must change the sound from that very tick, by the pitches that those events have.
void expect_heard_at(std::size_t tick, const Replay& replay, const Capture& whole) {
    const Capture without = captured(replay, tick);
    const auto first_difference = std::ranges::mismatch(whole.samples, without.samples).in1 - whole.samples.begin();
    EXPECT_EQ(first_difference / samples_per_tick, tick);

    std::vector<float> difference(samples_per_tick);
    const auto in_tick = [&](const Capture& capture) {
        return std::span{capture.samples}.subspan(tick * samples_per_tick, samples_per_tick);
    };
    std::ranges::transform(in_tick(whole), in_tick(without), difference.begin(), std::minus{});
    for (const GameEvent& event : whole.events_by_tick[tick]) {
        const Note first = notes_for({&event, 1}).at(0);
        EXPECT_GT(strength_of(first.pitch, difference), first.volume / 5) << static_cast<int>(event.kind);
    }
}

TEST(GameSounds, InTheAudioOfAReplayEachSoundBeginsAtItsEvent) {
    using enum GameEvent::Kind;
    MatchSettings lost_game = seeded(Game::living, 1);
    lost_game.level.lives = 1;
    MatchSettings long_game = seeded(Game::living, 1);
    long_game.tick_limit = 1500;
    std::set<GameEvent::Kind> checked;
    for (const Replay& replay :
         {replay_by("hard", short_campaign()), replay_by("still", lost_game), replay_by("hard", long_game)}) {
        const Capture whole = captured(replay);
        for (std::size_t tick = 0; tick < whole.events_by_tick.size(); ++tick) {
            const std::size_t known = checked.size();
            for (const GameEvent& event : whole.events_by_tick[tick]) {
                checked.insert(event.kind);
            }
            if (checked.size() > known) {
                expect_heard_at(tick, replay, whole);
            }
        }
    }
    EXPECT_THAT(checked, testing::IsSupersetOf({served, returned, bounced, hit, link, chain_ended, caught, life_lost,
                                                level_won, won, lost}));
}

TEST(GameSounds, EveryGameIsHeard) {
    for (const Game game : every_game) {
        MatchSettings settings = seeded(game, 1);
        settings.size = {64, 64};
        settings.balls = 100;
        const auto match = start_match(settings, MatchBackend{make_reference_engine});
        // A bot of Territory that walks up claims cells, and any input serves elsewhere.
        while (!match->ending() && notes_for(match->events()).empty()) {
            match->tick({1, 1});
        }
        EXPECT_FALSE(match->ending()) << to_string(game);
    }
}

TEST(GameSounds, ThePitchClimbsWithAChain) {
    for (const GameEvent::Kind kind : {GameEvent::Kind::hit, GameEvent::Kind::link}) {
        double before = 0;
        for (const int amount : {1, 4, 9}) {
            const double pitch = loudest_pitch(sound_of({.kind = kind, .amount = amount}, 2));
            EXPECT_GT(pitch, before * 1.1) << amount;
            before = pitch;
        }
    }
}

TEST(Mixer, APileOfNotesStaysInRangeAndEndsInSilence) {
    Mixer mixer;
    for (int count = 0; count < 1000; ++count) {
        mixer.play({.volume = 1});
    }
    std::vector<float> samples(10 * samples_per_tick);
    mixer.render(samples);
    EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.9F), testing::Le(1.0F)));
    EXPECT_TRUE(mixer.silent());
    EXPECT_EQ(samples.back(), 0);
}

} // namespace
} // namespace lifebreak
