// Whether Brawl is fair, over 100 seeds: equal bots by seat, a player who hides, and skill. Then the cost of seeking.
#include <stdio.h>
#include <time.h>

#include "brawl/bot.h"
#include "replay/bot_games.h"
#include "replay/seek_index.h"

enum { SEEDS = 100, NOBODY = -1 };

// It keeps to the middle, where nobody can knock it off.
static Steer hide(const Brawl *brawl, int player) {
    const Ball *ball = &brawl->live.attempt->state.balls[player];
    Guess now = {vec3_on_map(ball->at), vec3_on_map(ball->velocity)};
    return steer_make(lean_toward_velocity(&brawl->live, now, vec2_sub(brawl->middle, now.at)), NULL);
}

// A shared first place counts in shares.
static void study(const char *name, const BotKind *kinds, int hider) {
    double wins[MAX_PLAYERS] = {0};
    double scores[MAX_PLAYERS] = {0};
    double feats[FEAT_COUNT] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        Brawl *brawl = brawl_create((BrawlSetup){seed, MAX_PLAYERS, USUAL_GRAZERS}, RULES_VERSION);
        Bot bots[MAX_PLAYERS];
        Steer steers[MAX_PLAYERS];
        for (int i = 0; i < MAX_PLAYERS; i++)
            bots[i] = brawl_bot_make(kinds[i], brawl->setup, i);
        while (brawl_is_running(brawl)) {
            for (int i = 0; i < MAX_PLAYERS && brawl->tick % TICKS_PER_STEER == 0; i++)
                steers[i] = i == hider ? hide(brawl, i) : brawl_bot_steer(&bots[i], brawl, i);
            brawl_tick(brawl, steers);
        }
        int winners = 0;
        for (int i = 0; i < MAX_PLAYERS; i++)
            winners += brawl_place_of(brawl, i) == 1 ? 1 : 0;
        for (int i = 0; i < MAX_PLAYERS; i++) {
            wins[i] += brawl_place_of(brawl, i) == 1 ? 100.0 / SEEDS / winners : 0;
            scores[i] += (double)brawl->players[i].score / SEEDS;
            for (int feat = 0; feat < FEAT_COUNT; feat++)
                feats[feat] += (double)brawl->players[i].feats[feat] / SEEDS;
        }
        brawl_destroy(brawl);
    }
    printf("%s:", name);
    for (int i = 0; i < MAX_PLAYERS; i++)
        printf(" %.0f%% (%.0f points)", wins[i], scores[i]);
    printf("; a round has %.1f cups, %.1f knocks, %.1f pops\n", feats[FEAT_CUP], feats[FEAT_KNOCK], feats[FEAT_POP]);
    fflush(stdout);
}

static double seconds_since(clock_t started) {
    return (double)(clock() - started) / CLOCKS_PER_SEC;
}

// In the longest of some games of Arcade, with keyframes as far apart as in one of ten minutes, to the tick before
// each.
static void study_seeking(void) {
    Replay replay = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Replay game = replay_of_arcade_bot(seed, (Bot){.kind = BOT_SKILLED});
        replay_free(game.ticks > replay.ticks ? &replay : &game);
        if (game.ticks > 0)
            replay = game;
    }
    clock_t started = clock();
    SeekIndex *index = seek_index_create(&replay);
    index->spacing = int_max(index->spacing, ticks_in(600) / MAX_KEYFRAMES + 1);
    while (!seek_index_step(index))
        continue;
    double indexing = seconds_since(started);
    double longest = 0;
    Playback playback = playback_start(&replay);
    for (int i = index->keyframe_count; i > 0; i--) {
        started = clock();
        seek_index_approach(index, &playback, i * index->spacing - 1);
        while (playback.tick < i * index->spacing - 1 && playback_tick(&playback))
            continue;
        longest = greater(longest, seconds_since(started));
    }
    printf("a replay of %.0f s is indexed in %.2f s; the slowest seek then takes %.3f s\n", replay.ticks * TICK,
           indexing, longest);
    playback_free(&playback);
    seek_index_destroy(index);
    replay_free(&replay);
}

int main(void) {
    static const BotKind EQUALS[] = {BOT_SKILLED, BOT_SKILLED, BOT_SKILLED, BOT_SKILLED};
    study("four skilled bots", EQUALS, NOBODY);
    study("the first hides", EQUALS, 0);
    study("skilled, clumsy, clumsy, idle", (BotKind[]){BOT_SKILLED, BOT_CLUMSY, BOT_CLUMSY, BOT_IDLE}, NOBODY);
    study_seeking();
    return 0;
}
