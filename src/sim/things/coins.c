// Coins hover over the ground, and repay part of the budget.
#include "ground/surface.h"
#include "sim/tick.h"

void coins_take(Attempt *attempt, Ball *ball, int cell) {
    const Nearby *near = &attempt->playfield->near_coins;
    const Rules *rules = &attempt->playfield->rules;
    AttemptState *state = &attempt->state;
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        int coin = near->items[i];
        Vec2 place = attempt->playfield->level->coins[coin];
        attempt->work += WORK_NEAR_THING;
        if (vec2_distance_squared(vec3_on_map(ball->at), place) > square(rules->coin_reach) ||
            attempt_has_coin(attempt, coin))
            continue;
        attempt->work += WORK_GROUND_LOOK;
        Vec3 at = vec2_at_height(place, surface_height(&attempt->ground.lattice, place) + rules->coin_hover);
        if (vec3_distance_squared(ball->at, at) > square(rules->coin_reach))
            continue;
        state->coins_taken[coin / 8] |= (uint8_t)(1 << coin % 8);
        state->coins++;
        tick_report_ball(attempt, ball, (Event){.type = EVENT_COIN, .index = coin});
    }
}
