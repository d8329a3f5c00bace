// A tick of Brawl: who scores, where the cup goes, and how balls and grazers come back.
#include "brawl/brawl.h"

#include <assert.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/turn.h"
#include "brawl/island.h"
#include "ground/surface.h"

enum { STREAM_BRAWL = 3000 };

static void start_attempt(Brawl *brawl) {
    const BrawlRules *own = brawl->rules;
    LiveRules live_rules = *live_rules_of(own->version);
    live_rules.hill_nearest = live_rules.hill_farthest = own->hill_distance;
    live_rules.hill_lasts = own->hill_lasts;
    live_rules.hill_rest = own->hill_rest;
    Rules rules = live_simulation_rules(&live_rules);
    rules.balls_return = true;
    rules.ball_radius = rules.ball_reach = own->ball_radius;
    rules.cup_radius = own->cup_radius;
    live_start(&brawl->live, brawl_island(own, brawl->setup, &brawl->random), &live_rules, &rules);
}

Brawl *brawl_create(BrawlSetup setup, int version) {
    assert(setup.players >= MIN_PLAYERS && setup.players <= MAX_PLAYERS);
    assert(setup.grazers >= 0 && setup.grazers <= MAX_GRAZERS);
    Brawl *brawl = NEW(Brawl, 1);
    brawl->setup = setup;
    brawl->rules = brawl_rules_of(version);
    brawl->random = random_stream(setup.seed, STREAM_BRAWL);
    start_attempt(brawl);
    AttemptState *state = &brawl->live.attempt->state;
    brawl->middle = state->cups[0];
    for (int i = 0; i < setup.players; i++) {
        brawl->players[i].rival = -1;
        state->balls[i].safe_until = ticks_in(brawl->rules->safe_time);
    }
    for (int i = 0; i < setup.grazers; i++)
        brawl->grazers[i] = state->blobs[i];
    return brawl;
}

void brawl_destroy(Brawl *brawl) {
    if (brawl)
        live_free(&brawl->live);
    free(brawl);
}

static double distance_to_balls(const Brawl *brawl, Vec2 place) {
    const Ball *nearest = attempt_nearest_ball(brawl->live.attempt, place);
    return nearest ? vec2_distance(vec3_on_map(nearest->at), place) : INFINITY;
}

static bool is_near_pad(const Brawl *brawl, Vec2 place) {
    const Level *level = &brawl->live.level;
    for (int i = 0; i < level->pad_count; i++)
        if (vec2_distance(level->pads[i].at, place) < brawl->rules->cup_room)
            return true;
    return false;
}

// To the place farthest from every ball, of a few that are far enough from where it was.
static void move_cup(Brawl *brawl) {
    const BrawlRules *rules = brawl->rules;
    AttemptState *state = &brawl->live.attempt->state;
    Vec2 old = state->cups[0];
    double most = -1;
    for (int tried = 0; tried < rules->cup_tries;) {
        Vec2 way = turn_direction(random_real(&brawl->random, 0, 1));
        Vec2 place = vec2_add_scaled(brawl->middle, way, rules->cup_range * sqrt(random_real(&brawl->random, 0, 1)));
        if (vec2_distance(place, old) < rules->cup_move || is_near_pad(brawl, place))
            continue;
        tried++;
        if (distance_to_balls(brawl, place) > most) {
            most = distance_to_balls(brawl, place);
            state->cups[0] = place;
        }
    }
    state->cups_locked = false;
    brawl->cup_moves_at = 0;
}

// The first place, from a random one, that has as much room as any.
static void return_ball(Brawl *brawl, int player) {
    const BrawlRules *rules = brawl->rules;
    AttemptState *state = &brawl->live.attempt->state;
    double first = random_real(&brawl->random, 0, 1);
    Vec2 best = brawl->middle;
    double most = -1;
    for (int i = 0; i < rules->return_places; i++) {
        Vec2 way = turn_direction(first + (double)i / rules->return_places);
        Vec2 place = vec2_add_scaled(brawl->middle, way, rules->tee_radius);
        double room = lesser(distance_to_balls(brawl, place), vec2_distance(place, state->cups[0]));
        if (lesser(room, rules->return_room) > most) {
            most = lesser(room, rules->return_room);
            best = place;
        }
    }
    attempt_place_ball(brawl->live.attempt, player, best, (Vec2){0, 0});
    state->balls[player].safe_until = state->tick + ticks_in(rules->safe_time);
    brawl->players[player].rival = -1;
}

static void return_grazers(Brawl *brawl) {
    Attempt *attempt = brawl->live.attempt;
    for (int i = 0; i < brawl->setup.grazers; i++) {
        Blob *blob = &attempt->state.blobs[i];
        Vec2 start = vec3_on_map(brawl->grazers[i].at);
        if (blob_has_body(blob) || brawl->tick < brawl->grazer_returns_at[i] ||
            distance_to_balls(brawl, start) < brawl->rules->blob_return_room)
            continue;
        *blob = brawl->grazers[i];
        blob->at.y = surface_height(&attempt->ground.lattice, start);
    }
}

static void award(Brawl *brawl, int player, BrawlFeat feat, Vec3 at) {
    brawl->players[player].score += brawl->rules->points[feat];
    brawl->players[player].feats[feat]++;
    if (brawl->award_count < MAX_BRAWL_AWARDS)
        brawl->awards[brawl->award_count++] = (BrawlAward){player, feat, at};
}

static void blame(Brawl *brawl, int player, int rival) {
    brawl->players[player].rival = rival;
    brawl->players[player].rival_tick = brawl->tick;
}

static void blame_hills(Brawl *brawl) {
    const Bending *bending = &brawl->live.bending;
    const Ball *balls = brawl->live.attempt->state.balls;
    for (int rival = 0; rival < brawl->setup.players; rival++)
        for (int i = 0; i < brawl->setup.players && bending->players[rival].heave > 0; i++)
            if (i != rival &&
                vec2_distance(vec3_on_map(balls[i].at), bending->players[rival].hill) < bending->rules.hill_span)
                blame(brawl, i, rival);
}

static void end_ball(Brawl *brawl, const Event *event) {
    const BrawlRules *rules = brawl->rules;
    BrawlPlayer *player = &brawl->players[event->ball];
    if (event->outcome == OUTCOME_HOLED) {
        award(brawl, event->ball, FEAT_CUP, event->at);
        player->returns_at = brawl->tick + ticks_in(rules->holed_time);
        brawl->cup_moves_at = brawl->tick + ticks_in(rules->holed_time / 2);
        brawl->live.attempt->state.cups_locked = true;
        return;
    }
    player->losses++;
    player->returns_at = brawl->tick + ticks_in(rules->return_time);
    if (player->rival >= 0 && brawl->tick - player->rival_tick <= ticks_in(rules->blame_time))
        award(brawl, player->rival, FEAT_KNOCK, brawl->live.attempt->state.balls[player->rival].at);
}

static void notice(Brawl *brawl, const Event *event) {
    if (event->type == EVENT_BALLS) {
        blame(brawl, event->ball, event->index);
    } else if (event->type == EVENT_BALL_END) {
        end_ball(brawl, event);
    } else if (event->type == EVENT_POP) {
        brawl->grazer_returns_at[event->index] = brawl->tick + ticks_in(brawl->rules->blob_return_time);
        if (event->cause == POP_STRUCK)
            award(brawl, event->ball, FEAT_POP, event->at);
    }
}

void brawl_tick(Brawl *brawl, const Steer *steers) {
    Attempt *attempt = brawl->live.attempt;
    attempt->event_count = brawl->award_count = 0;
    if (!brawl_is_running(brawl))
        return;
    live_bend(&brawl->live, brawl->tick++, steers);
    blame_hills(brawl);
    attempt_tick(attempt);
    for (int i = 0; i < attempt->event_count; i++)
        notice(brawl, &attempt->events[i]);
    if (brawl->cup_moves_at == brawl->tick)
        move_cup(brawl);
    for (int i = 0; i < brawl->setup.players; i++)
        if (brawl->players[i].returns_at == brawl->tick)
            return_ball(brawl, i);
    return_grazers(brawl);
}

uint64_t brawl_checksum(const Brawl *brawl) {
    uint64_t hash = attempt_checksum(brawl->live.attempt);
    for (int i = 0; i < brawl->setup.players; i++)
        hash = hash_int(hash, brawl->players[i].score);
    return hash;
}

int brawl_place_of(const Brawl *brawl, int player) {
    int place = 1;
    for (int i = 0; i < brawl->setup.players; i++)
        if (brawl->players[i].score > brawl->players[player].score)
            place++;
    return place;
}

int brawl_top_score(const Brawl *brawl) {
    int top = 0;
    for (int i = 0; i < brawl->setup.players; i++)
        top = int_max(top, brawl->players[i].score);
    return top;
}
