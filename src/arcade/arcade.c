// A tick of Arcade: steering, the hill's throw, score, balls and the clock.
#include "arcade/arcade.h"

#include "base/hash.h"
#include "base/memory.h"

enum { STREAM_BREEDING = 1 };

static int hunter_count(const Arcade *arcade, int wave) {
    return ramp_count(arcade->rules->counts[BLOB_HUNTER], wave);
}

void arcade_skip_to_wave(Arcade *arcade, int wave) {
    generation_found(&arcade->generation, arcade->rules, hunter_count(arcade, wave), &arcade->breeding);
    arcade_start_wave(arcade, wave);
}

Arcade *arcade_create(uint64_t seed, int version) {
    Arcade *arcade = NEW(Arcade, 1);
    arcade->seed = seed;
    arcade->rules = arcade_rules_of(version);
    arcade->balls = arcade->rules->balls;
    arcade->breeding = random_stream(seed, STREAM_BREEDING);
    arcade_skip_to_wave(arcade, 1);
    return arcade;
}

void arcade_destroy(Arcade *arcade) {
    if (arcade)
        live_free(&arcade->live);
    free(arcade);
}

int arcade_multiplier(const Arcade *arcade) {
    return int_min(attempt_chain(arcade->live.attempt) + 1, arcade->rules->max_multiplier);
}

static void award(Arcade *arcade, ArcadePart part, Vec3 at, int score, int chain) {
    int multiplier = int_min(chain, arcade->rules->max_multiplier);
    arcade->score += score * multiplier;
    arcade->parts[part] += score * multiplier;
    if (arcade->award_count < MAX_AWARDS)
        arcade->awards[arcade->award_count++] = (Award){at, score * multiplier, multiplier};
}

static void fling(Blob *blob, Vec2 from, double speed) {
    Vec2 away = vec2_unit(vec2_sub(vec3_on_map(blob->at), from));
    blob->phase = PHASE_SPRINGING;
    blob->age = 0;
    blob->velocity = vec2_at_height(vec2_scale(vec2_dot(away, away) > 0 ? away : blob->facing, speed), 0);
}

// A rising hill flings the foes that stand on it. They land dazed: still, and easy to pop.
static void throw_and_daze(Arcade *arcade) {
    const ArcadeRules *rules = arcade->rules;
    const Bender *player = &arcade->live.bending.players[0];
    AttemptState *state = &arcade->live.attempt->state;
    bool is_rising = player->heave > rules->throw_from && player->heave < 1;
    for (int i = 0; i < state->blob_count; i++) {
        Blob *blob = &state->blobs[i];
        if (arcade->dazed[i] > 0 && --arcade->dazed[i] == 0) {
            blob->speed = arcade->pace[i];
            blob->toughness =
                lesser(blob->toughness / rules->dazed_toughness, arcade->live.playfield->rules.max_toughness);
        } else if (is_rising && arcade->dazed[i] == 0 && blob_is_foe(blob) && blob_is_active(blob) &&
                   vec2_distance(vec3_on_map(blob->at), player->hill) < rules->throw_span) {
            fling(blob, player->hill, rules->throw_away);
            arcade->dazed[i] = ticks_in(rules->daze_time);
            arcade->pace[i] = blob->speed;
            blob->speed = 0;
            blob->toughness *= rules->dazed_toughness;
        }
    }
}

// A boss comes through a pop, smaller, until its hits are used up or it is lost over the edge or under water.
static void hit_boss(Arcade *arcade, const Event *event) {
    const ArcadeRules *rules = arcade->rules;
    Blob *boss = &arcade->live.attempt->state.blobs[arcade->boss];
    arcade->boss_hits--;
    if (event->cause == POP_FELL || event->cause == POP_DROWNED)
        arcade->boss_hits = 0;
    if (arcade->boss_hits == 0) {
        arcade->balls = int_min(arcade->balls + 1, rules->most_balls);
        return;
    }
    boss->size -= rules->boss_shrink;
    fling(boss, vec3_on_map(arcade_ball(arcade)->at), rules->boss_throw * rules->throw_away);
}

static void notice_pop(Arcade *arcade, const Event *event) {
    const ArcadeRules *rules = arcade->rules;
    if (event->index == arcade->boss) {
        award(arcade, ARCADE_PART_BOSSES, event->at, rules->boss_score, event->chain);
        hit_boss(arcade, event);
    } else if (arcade->dazed[event->index] > 0) {
        award(arcade, ARCADE_PART_DAZED, event->at, rules->dazed_score, event->chain);
    } else {
        award(arcade, ARCADE_PART_POPS, event->at, rules->pop_score, event->chain);
    }
}

static void notice(Arcade *arcade, const Event *event) {
    if (event->type == EVENT_COIN) {
        award(arcade, ARCADE_PART_COINS, event->at, arcade->rules->coin_score, arcade_multiplier(arcade));
    } else if (event->type == EVENT_POP) {
        notice_pop(arcade, event);
    } else if (event->type == EVENT_MERGE) {
        Blob *blob = &arcade->live.attempt->state.blobs[event->index];
        blob->size = lesser(blob->size, arcade->rules->most_size);
    } else if (event->type == EVENT_EAT && event->index < arcade->generation.count) {
        arcade->generation.hunters[event->index].meals++;
    }
}

void arcade_count_foes(Arcade *arcade) {
    AttemptState *state = &arcade->live.attempt->state;
    arcade->foes = 0;
    for (int i = 0; i < state->blob_count; i++)
        if (blob_is_foe(&state->blobs[i]))
            arcade->foes++;
    state->cups_locked = arcade->foes > 0;
}

void arcade_shield_ball(Arcade *arcade) {
    AttemptState *state = &arcade->live.attempt->state;
    double seconds = arcade->wave == 1 ? arcade->rules->first_safe_time : arcade->rules->safe_time;
    state->balls[0].safe_until = state->tick + ticks_in(seconds);
}

static void note_fitness(Arcade *arcade) {
    double speed = vec3_length(arcade_ball(arcade)->velocity);
    for (int i = 0; i < arcade->generation.count; i++) {
        Hunter *hunter = &arcade->generation.hunters[i];
        if (blob_is_foe(&arcade->live.attempt->state.blobs[i]))
            hunter->ticks_alive++;
        if (speed < trait_value(&hunter->traits, TRAIT_TOUGHNESS, arcade->rules, arcade->wave))
            hunter->ticks_safe++;
    }
}

static void end_roll(Arcade *arcade) {
    const ArcadeRules *rules = arcade->rules;
    arcade->pause = ticks_in(rules->pause_time);
    if (arcade->live.attempt->state.outcome != OUTCOME_HOLED) {
        arcade->phase = ARCADE_LOST;
        arcade->balls--;
        return;
    }
    arcade->phase = ARCADE_HOLED;
    arcade->bonus = rules->wave_score * arcade->wave + rules->second_score * (arcade->clock / TICKS_PER_SECOND);
    award(arcade, ARCADE_PART_BONUSES, arcade_ball(arcade)->at, arcade->bonus, 1);
}

static void roll(Arcade *arcade, Steer steer) {
    Attempt *attempt = arcade->live.attempt;
    live_bend(&arcade->live, arcade->tick, &steer);
    throw_and_daze(arcade);
    attempt_tick(attempt);
    for (int i = 0; i < attempt->event_count; i++)
        notice(arcade, &attempt->events[i]);
    arcade_count_foes(arcade);
    note_fitness(arcade);
    if (--arcade->clock == 0 && attempt->state.outcome == OUTCOME_NONE)
        attempt_give_up(attempt);
    if (attempt->state.outcome != OUTCOME_NONE)
        end_roll(arcade);
}

static void end_pause(Arcade *arcade) {
    LiveAttempt *live = &arcade->live;
    if (arcade->phase == ARCADE_HOLED) {
        generation_breed(&arcade->generation, arcade->rules, hunter_count(arcade, arcade->wave + 1), &arcade->breeding);
        arcade->phase = ARCADE_CLEARED;
    } else if (arcade->balls == 0) {
        arcade->phase = ARCADE_OVER;
    } else {
        bending_reset(&live->bending, &live->attempt->ground);
        attempt_place_ball(live->attempt, 0, live->level.tees[0].at, live->level.tees[0].velocity);
        arcade_shield_ball(arcade);
        arcade->clock = ticks_in(arcade->rules->clock);
        arcade->phase = ARCADE_ROLLING;
    }
}

void arcade_tick(Arcade *arcade, Steer steer) {
    arcade->live.attempt->event_count = arcade->award_count = 0;
    if (!arcade_is_running(arcade))
        return;
    if (arcade->phase == ARCADE_ROLLING)
        roll(arcade, steer);
    else if (--arcade->pause == 0)
        end_pause(arcade);
    arcade->tick++;
}

uint64_t arcade_checksum(const Arcade *arcade) {
    const int counts[] = {arcade->tick, arcade->wave, arcade->balls, arcade->score, arcade->clock};
    uint64_t hash = attempt_checksum(arcade->live.attempt);
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_int(hash, counts[i]);
    return hash;
}
