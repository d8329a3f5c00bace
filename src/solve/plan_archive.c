#include "solve/plan_archive.h"

#define PLACE_GRAIN 1.0 // metres
#define SPEED_GRAIN 1.0 // m/s
#define PICK_TOLL 1.5   // metres of miss
#define DEAR_TOLL 20.0  // for twice the cap

static uint64_t situation_of(const AttemptState *state) {
    const Ball *ball = &state->balls[0];
    const int parts[] = {(int)(ball->at.x / PLACE_GRAIN),
                         (int)(ball->at.z / PLACE_GRAIN),
                         (int)(vec3_length(ball->velocity) / SPEED_GRAIN),
                         (ball->velocity.x > ball->velocity.z) + 2 * (ball->velocity.x > -ball->velocity.z),
                         state->coins,
                         state->popped};
    uint64_t situation = 1;
    for (int i = 0; i < COUNT_OF(parts); i++)
        situation = (situation + (uint64_t)parts[i]) * 0x9e3779b97f4a7c15U;
    return situation | 1;
}

void plan_archive_note(PlanArchive *archive, const AttemptState *state, double miss, const Plan *plan, int price) {
    uint64_t situation = situation_of(state);
    int slot = (int)((situation >> 40) % ARCHIVE_SIZE);
    Landmark *landmark = &archive->landmarks[slot];
    if (landmark->situation == 0)
        archive->used[archive->count++] = slot;
    else if (landmark->situation == situation ? price >= landmark->price : miss >= landmark->miss)
        return;
    int picks = landmark->situation == situation ? landmark->picks : 0;
    *landmark = (Landmark){situation, *plan, price, picks, miss};
}

Plan plan_archive_pick(PlanArchive *archive, Random *random, int price_cap) {
    Landmark *best = NULL;
    double lowest = INFINITY;
    for (int rivals = 1 << random_int(random, 1, 8); rivals > 0 && archive->count > 0; rivals--) {
        Landmark *landmark = &archive->landmarks[archive->used[random_int(random, 0, archive->count - 1)]];
        double excess = greater(landmark->price / (price_cap + 1.0) - 1, 0);
        double toll = landmark->miss + PICK_TOLL * landmark->picks + DEAR_TOLL * excess;
        if (toll < lowest) {
            lowest = toll;
            best = landmark;
        }
    }
    if (!best)
        return (Plan){0};
    best->picks++;
    return best->plan;
}
