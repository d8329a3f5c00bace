#include "solve/search/plan_archive.h"

#define PLACE_GRAIN 1.0 // metres
#define SPEED_GRAIN 1.0 // m/s
#define MISS_GRAIN 0.1  // metres
#define PICK_TOLL 1.5   // metres of miss
#define DEAR_TOLL 20.0  // for twice the cap

static uint64_t mix(uint64_t situation, int part) {
    return (situation + (uint64_t)part) * 0x9e3779b97f4a7c15U;
}

uint64_t situation_of_goals(const Attempt *attempt, int goals_left) {
    const AttemptState *state = &attempt->state;
    uint64_t situation = mix(mix(mix(mix(1, state->coins), state->popped), (int)state->beacons_lit), goals_left);
    for (int i = 0; i < state->ball_count; i++)
        situation = mix(situation, state->balls[i].outcome == OUTCOME_HOLED);
    for (int i = 0; i < attempt->playfield->door_count; i++)
        situation = mix(situation, state->doors[i].is_open);
    return situation;
}

uint64_t situation_with_mover(uint64_t situation, int index, const Mover *mover) {
    const int parts[] = {index,
                         (int)(mover->at.x / PLACE_GRAIN),
                         (int)(mover->at.z / PLACE_GRAIN),
                         (int)(vec3_length(mover->velocity) / SPEED_GRAIN),
                         mover->velocity.x > mover->velocity.z,
                         mover->velocity.x > -mover->velocity.z};
    for (int i = 0; i < COUNT_OF(parts); i++)
        situation = mix(situation, parts[i]);
    return situation;
}

uint64_t situation_with_miss(uint64_t situation, double miss) {
    return mix(mix(situation, -1), (int)(miss / MISS_GRAIN));
}

void plan_archive_note(PlanArchive *archive, uint64_t situation, double miss, const Plan *plan, int price) {
    situation |= 1;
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
