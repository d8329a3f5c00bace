#include "replay/playback.h"

Playback playback_start(const Replay *replay) {
    Playback playback = {.replay = replay};
    if (replay->mode == REPLAY_ARCADE) {
        playback.arcade = arcade_create(replay->seed, replay->rules);
        playback.attempt = playback.arcade->attempt;
        return playback;
    }
    playback.playfield = playfield_create(&replay->level, rules_of(replay->rules));
    playback.attempt = attempt_create(playback.playfield);
    moves_apply(&replay->moves, replay->level.ranges, &playback.attempt->ground);
    attempt_restart(playback.attempt);
    return playback;
}

void playback_free(Playback *playback) {
    if (playback->playfield)
        attempt_destroy(playback->attempt);
    playfield_destroy(playback->playfield);
    arcade_destroy(playback->arcade);
    *playback = (Playback){0};
}

static void leave_cleared_island(Playback *playback) {
    if (playback->arcade && playback->arcade->phase == ARCADE_CLEARED &&
        playback->arcade->wave < playback->replay->waves) {
        arcade_next_island(playback->arcade);
        playback->attempt = playback->arcade->attempt;
    }
}

bool playback_tick(Playback *playback) {
    const Replay *replay = playback->replay;
    if (playback->drifted || playback->tick >= replay->ticks)
        return false;
    int every = playback->arcade ? TICKS_PER_STEER : 1, beat = playback->tick / every;
    leave_cleared_island(playback);
    if (playback->arcade)
        arcade_tick(playback->arcade, replay->steers[beat]);
    else
        attempt_tick(playback->attempt);
    playback->drifted = playback->tick % every == 0 && replay_pulse(playback->attempt) != replay->pulses.bytes[beat];
    playback->tick++;
    return true;
}

bool playback_judge(Playback *playback, const char *name, Error *error) {
    leave_cleared_island(playback);
    const Arcade *arcade = playback->arcade;
    uint64_t checksum = arcade ? arcade_checksum(arcade) : attempt_checksum(playback->attempt);
    int score = arcade ? arcade->score : attempt_result(playback->attempt).score;
    if (!playback->drifted && checksum == playback->replay->checksum && score == playback->replay->score)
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
