#include "screens/party/judge.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"

enum { WORK_A_STEP = 2000000 }; // see Attempt.work

Judge *judge_create(const Party *party) {
    Judge *judge = NEW(Judge, 1);
    judge->party = party;
    return judge;
}

static void forget_roll(JudgedRoll *roll) {
    for (int ball = 0; ball < MAX_TEES; ball++)
        free(roll->tracks[ball].points);
    *roll = (JudgedRoll){0};
}

void judge_destroy(Judge *judge) {
    if (!judge)
        return;
    for (int player = 0; player < MAX_PARTY_PLAYERS; player++)
        forget_roll(&judge->counted[player]);
    forget_roll(&judge->rolling);
    attempt_destroy(judge->attempt);
    playfield_destroy(judge->playfield);
    free(judge);
}

void judge_tee_up(Judge *judge, const Moves *moves) {
    const Level *level = judge->playfield->level;
    moves_apply(moves ? moves : &(Moves){0}, level->ranges, &judge->attempt->ground);
    attempt_restart(judge->attempt);
}

static void extend_tracks(JudgedRoll *roll, const Attempt *attempt) {
    for (int ball = 0; ball < attempt->state.ball_count; ball++) {
        Track *track = &roll->tracks[ball];
        Vec3 point = attempt->state.balls[ball].at;
        point.y -= surface_height(&attempt->ground.lattice, vec3_on_map(point));
        track->points = memory_reserve(track->points, &track->capacity, track->count + 1, sizeof(Vec3));
        track->points[track->count++] = point;
    }
}

static bool replaces(Result later, Result earlier) {
    return !earlier.won || (later.won && later.score > earlier.score);
}

static void end_roll(Judge *judge) {
    JudgedRoll *counted = &judge->counted[judge->player];
    judge->rolling.result = attempt_result(judge->attempt);
    judge->rolling.ticks = judge->attempt->state.tick;
    if (replaces(judge->rolling.result, counted->result)) {
        JudgedRoll worse = *counted;
        *counted = judge->rolling;
        judge->rolling = worse;
    }
    forget_roll(&judge->rolling);
    judge->roll++;
}

static void roll_on(Judge *judge) {
    Attempt *attempt = judge->attempt;
    int64_t enough = attempt->work + WORK_A_STEP;
    while (attempt->state.outcome == OUTCOME_NONE && attempt->work < enough) {
        attempt_tick(attempt);
        if (attempt->state.tick % TICKS_PER_TRACK_POINT == 0 || attempt->state.outcome != OUTCOME_NONE)
            extend_tracks(&judge->rolling, attempt);
    }
    if (attempt->state.outcome != OUTCOME_NONE)
        end_roll(judge);
}

bool judge_step(void *self) {
    Judge *judge = self;
    const Party *party = judge->party;
    const PartyTurn *turn = &party->turns[judge->player];
    if (!judge->playfield) {
        judge->playfield = playfield_create(&party->levels[party->hole], rules_of(RULES_VERSION));
        judge->attempt = attempt_create(judge->playfield);
    } else if (judge->rolling.moves) {
        roll_on(judge);
    } else if (judge->roll < turn->roll_count) {
        judge->rolling.moves = &turn->rolls[judge->roll];
        judge_tee_up(judge, judge->rolling.moves);
        extend_tracks(&judge->rolling, judge->attempt);
    } else {
        judge->player++;
        judge->roll = 0;
    }
    return judge->player == party->player_count;
}
