#include "screens/rush/ghost.h"

#include <string.h>

#include "base/memory.h"
#include "ground/surface.h"
#include "replay/store.h"
#include "share/fingerprint.h"

enum { TICKS_A_FRAME = 120 }; // more than the longest frame plays

void ghost_free(Ghost *ghost) {
    playback_free(&ghost->playback);
    replay_free(&ghost->replay);
    free(ghost->path);
    *ghost = (Ghost){0};
}

void ghost_set(Ghost *ghost, Replay replay) {
    ghost_free(ghost);
    ghost->replay = replay;
    ghost->playback = playback_start(&ghost->replay);
    ghost->path = NEW(Vec3, replay.ticks / TICKS_PER_STEER + 1);
}

void ghost_load(Ghost *ghost, const char *path, const Level *level) {
    Replay replay;
    Error none_to_race;
    if (!replay_load(path, &replay, &none_to_race))
        return;
    if (replay.mode == REPLAY_RUSH && level_fingerprint(&replay.level) == level_fingerprint(level))
        ghost_set(ghost, replay);
    else
        replay_free(&replay);
}

static void run_ahead(Ghost *ghost) {
    Playback *playback = &ghost->playback;
    for (int i = 0; i < TICKS_A_FRAME && playback->rush; i++) {
        const Ball *ball = rush_ball(playback->rush);
        Vec2 place = vec3_on_map(ball->at);
        if (playback->tick % TICKS_PER_STEER == 0) {
            double height = ball->at.y - surface_height(&playback->attempt->ground.lattice, place);
            ghost->path[ghost->length++] = vec2_at_height(place, ball->phase == BALL_ROLLING ? height : -1);
        }
        memcpy(ghost->splits, playback->rush->splits, sizeof ghost->splits);
        if (!playback_tick(playback))
            playback_free(playback);
    }
}

// It rides the ground as the player has bent it.
void ghost_show(Ghost *ghost, const Rush *rush, AttemptView *view) {
    run_ahead(ghost);
    double steers = greater(rush->tick - 1 + view->ticker.owed, 0) / TICKS_PER_STEER;
    int index = (int)steers;
    view->moment.ghost_count = 0;
    if (rush->tick == 0 || !rush_is_running(rush) || index + 1 >= ghost->length || ghost->path[index].y < 0 ||
        ghost->path[index + 1].y < 0)
        return;
    Vec3 at = vec3_lerp(ghost->path[index], ghost->path[index + 1], steers - index);
    at.y += surface_height(&rush->live.attempt->ground.lattice, vec3_on_map(at));
    view->moment.ghosts[view->moment.ghost_count++] = (GhostBall){.at = at, .opacity = 0.7};
}
