#include "replay/playback.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

typedef struct Ending {
    uint64_t checksum;
    int score;
} Ending;

// How one mode is played back.
typedef struct PlaybackMode {
    void (*start)(Playback *playback);
    void (*tick)(Playback *playback, const Steer *steers);
    Ending (*ending)(const Playback *playback);
    size_t game_size; // of a live mode's struct
} PlaybackMode;

// Keyframes find a live mode's struct by its LiveAttempt.
static_assert(offsetof(Arcade, live) == 0 && offsetof(Rush, live) == 0 && offsetof(Brawl, live) == 0,
              "a live mode's struct starts with its LiveAttempt");

static void start_puzzle(Playback *playback) {
    const Replay *replay = playback->replay;
    playback->puzzle = playfield_create(&replay->level, rules_of(replay->rules));
    playback->attempt = attempt_create(playback->puzzle);
    moves_apply(&replay->moves, replay->level.ranges, &playback->attempt->ground);
    attempt_restart(playback->attempt);
}

static void tick_puzzle(Playback *playback, const Steer *steers) {
    (void)steers;
    attempt_tick(playback->attempt);
}

static Ending puzzle_ending(const Playback *playback) {
    return (Ending){attempt_checksum(playback->attempt), attempt_result(playback->attempt).score};
}

static void start_arcade(Playback *playback) {
    playback->arcade = arcade_create(playback->replay->seed, playback->replay->rules);
    playback->live = &playback->arcade->live;
}

static void tick_arcade(Playback *playback, const Steer *steers) {
    arcade_tick(playback->arcade, steers[0]);
}

static Ending arcade_ending(const Playback *playback) {
    return (Ending){arcade_checksum(playback->arcade), playback->arcade->score};
}

static void start_rush(Playback *playback) {
    playback->rush = rush_create(&playback->replay->level, playback->replay->rules);
    playback->live = &playback->rush->live;
}

static void tick_rush(Playback *playback, const Steer *steers) {
    rush_tick(playback->rush, steers[0]);
}

static Ending rush_ending(const Playback *playback) {
    return (Ending){rush_checksum(playback->rush), 0};
}

static void start_brawl(Playback *playback) {
    const Replay *replay = playback->replay;
    playback->brawl = brawl_create((BrawlSetup){replay->seed, replay->players, replay->grazers}, replay->rules);
    playback->live = &playback->brawl->live;
}

static void tick_brawl(Playback *playback, const Steer *steers) {
    brawl_tick(playback->brawl, steers);
}

static Ending brawl_ending(const Playback *playback) {
    return (Ending){brawl_checksum(playback->brawl), brawl_top_score(playback->brawl)};
}

static const PlaybackMode MODES[] = {
    [REPLAY_PUZZLE] = {start_puzzle, tick_puzzle, puzzle_ending, 0},
    [REPLAY_ARCADE] = {start_arcade, tick_arcade, arcade_ending, sizeof(Arcade)},
    [REPLAY_RUSH] = {start_rush, tick_rush, rush_ending, sizeof(Rush)},
    [REPLAY_BRAWL] = {start_brawl, tick_brawl, brawl_ending, sizeof(Brawl)},
};
static_assert(COUNT_OF(MODES) == REPLAY_MODE_COUNT, "every mode can be played back");

Playback playback_start(const Replay *replay) {
    Playback playback = {.replay = replay};
    MODES[replay->mode].start(&playback);
    if (playback.live)
        playback.attempt = playback.live->attempt;
    return playback;
}

void playback_free(Playback *playback) {
    if (playback->puzzle)
        attempt_destroy(playback->attempt);
    playfield_destroy(playback->puzzle);
    arcade_destroy(playback->arcade);
    rush_destroy(playback->rush);
    brawl_destroy(playback->brawl);
    *playback = (Playback){0};
}

static void leave_cleared_island(Playback *playback) {
    Arcade *arcade = playback->arcade;
    if (arcade && arcade->phase == ARCADE_CLEARED && arcade->wave < playback->replay->waves) {
        arcade_next_island(arcade);
        playback->attempt = arcade->live.attempt;
    }
}

bool playback_tick(Playback *playback) {
    const Replay *replay = playback->replay;
    if (playback->drifted || playback->tick >= replay->ticks)
        return false;
    int every = playback->live ? TICKS_PER_STEER : 1;
    int beat = playback->tick / every;
    leave_cleared_island(playback);
    MODES[replay->mode].tick(playback, playback->live ? &replay->steers[beat * replay->players] : NULL);
    playback->drifted = playback->tick % every == 0 && replay_pulse(playback->attempt) != replay->pulses.bytes[beat];
    playback->tick++;
    return true;
}

bool playback_judge(Playback *playback, const char *name, Error *error) {
    const Replay *replay = playback->replay;
    leave_cleared_island(playback);
    Ending ending = MODES[replay->mode].ending(playback);
    if (!playback->drifted && ending.checksum == replay->checksum && ending.score == replay->score)
        return true;
    return error_set(
        error,
        "%s: the game differs from its recording at tick %d (%.2f s); the replay was altered, or this build is faulty",
        name, playback->tick, playback->tick * TICK);
}

bool replay_verify(const Replay *replay, const char *name, Error *error) {
    Playback playback = playback_start(replay);
    while (playback_tick(&playback))
        continue;
    bool same = playback_judge(&playback, name, error);
    playback_free(&playback);
    return same;
}

Keyframe playback_save(Playback *playback) {
    Keyframe keyframe = {.tick = playback->tick};
    leave_cleared_island(playback);
    if (playback->live) {
        keyframe.game = memory_copy(playback->live, 1, MODES[playback->replay->mode].game_size);
        keyframe.snapshot = live_save(playback->live);
    } else {
        keyframe.snapshot.state = memory_new(1, attempt_snapshot_size(playback->puzzle));
        attempt_save(playback->attempt, keyframe.snapshot.state);
    }
    return keyframe;
}

void playback_restore(Playback *playback, const Keyframe *keyframe) {
    playback->tick = keyframe->tick;
    playback->drifted = false;
    if (!playback->live) {
        attempt_restore(playback->attempt, keyframe->snapshot.state);
        return;
    }
    if (playback->arcade) {
        const Arcade *saved = keyframe->game;
        playback->arcade->generation = saved->generation;
        arcade_start_wave(playback->arcade, saved->wave);
    }
    LiveAttempt own = *playback->live;
    memcpy(playback->live, keyframe->game, MODES[playback->replay->mode].game_size);
    *playback->live = own;
    live_restore(playback->live, &keyframe->snapshot);
    playback->attempt = playback->live->attempt;
}

void keyframe_free(Keyframe *keyframe) {
    free(keyframe->game);
    live_snapshot_free(&keyframe->snapshot);
    *keyframe = (Keyframe){0};
}
