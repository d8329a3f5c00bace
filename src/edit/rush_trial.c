#include "edit/rush_trial.h"

#include "base/memory.h"
#include "edit/heights.h"
#include "rush/bot.h"

enum { TICKS_A_STEP = 60, STEERING_RANGE = 50 * OFFSET_PER_CENTIMETRE };

#define LEAST_TIME_LIMIT 120 // seconds
#define TRACK_SPACING 0.4    // metres
#define GOLD_PER_BOT_TIME 1.1

struct RushTrial {
    Level level;
    Rush *rush;
    RushBot bot;
    Places track;
};

void rush_course_make(Level *level) {
    level->has_rush = true;
    level->time_limit = greater(level->time_limit, LEAST_TIME_LIMIT);
    heights_set_all_ranges(level, (Range){-STEERING_RANGE, STEERING_RANGE});
    moves_free(&level->solution);
    level->has_solution = false;
}

RushTrial *rush_trial_create(const Level *level) {
    RushTrial *trial = NEW(RushTrial, 1);
    trial->level = level_copy(level);
    trial->rush = rush_create(&trial->level, RULES_VERSION);
    trial->bot = rush_bot_make((Bot){.kind = BOT_SKILLED}, &trial->level, rush_route(&trial->level, false));
    places_insert(&trial->track, 0, level->tees[0].at);
    return trial;
}

void rush_trial_destroy(RushTrial *trial) {
    if (!trial)
        return;
    free(trial->track.items);
    rush_bot_free(&trial->bot);
    rush_destroy(trial->rush);
    level_free(&trial->level);
    free(trial);
}

static void extend_track(RushTrial *trial) {
    Places *track = &trial->track;
    Vec2 place = vec3_on_map(rush_ball(trial->rush)->at);
    if (trial->rush->losses == 0 && vec2_distance(place, track->items[track->count - 1]) > TRACK_SPACING)
        places_insert(track, track->count, place);
}

bool rush_trial_step(RushTrial *trial) {
    for (int i = 0; i < TICKS_A_STEP; i++) {
        if (!rush_is_running(trial->rush) || rush_bot_gives_up(&trial->bot, trial->rush))
            return true;
        rush_tick(trial->rush, rush_bot_steer(&trial->bot, trial->rush));
        extend_track(trial);
    }
    return false;
}

TrialResult rush_trial_result(const RushTrial *trial) {
    return (TrialResult){trial->rush->phase == RUSH_FINISHED, trial->rush->tick * TICK, trial->track};
}

double gold_for_bot_time(double seconds) {
    return clamp(ceil(10 * GOLD_PER_BOT_TIME * seconds) / 10, 0.1, MAX_TIME_LIMIT);
}
