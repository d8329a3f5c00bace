// From the release of the ball to what is kept of the roll.
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "game/journal.h"
#include "platform/language.h"
#include "replay/store.h"
#include "screens/puzzle/play.h"

#define LINGER_TIME 1.1 // seconds for which the end of a roll is shown

Path best_replay_path(Game *game, const char *id) {
    return path_format("%s/%s-%08x" REPLAY_ENDING, folders_player(&game->folders, "replays").text,
                       path_safe_name(path_name(id)).text,
                       (unsigned)(hash_bytes(HASH_START, id, strlen(id)) & UINT32_MAX));
}

void play_keep_edit(Play *play) {
    if (play->options.id && (play->attempt->ground.bent > 0 || progress_find(&play->game->progress, play->options.id)))
        progress_note_edit(&play->game->progress, play->options.id, &play->options.level,
                           play->attempt->ground.offsets);
}

static void enter(Play *play, PlayPhase phase) {
    sculpt_release(&play->sculpt);
    play->dragging = play->turning = false;
    play->phase = phase;
    attempt_restart(play->attempt);
    attempt_view_show(&play->view, play->attempt);
}

void play_release(Play *play) {
    enter(play, PLAY_ROLLING);
    trail_start(play->trail, play->attempt);
    play->has_trail = true;
    play->rolls_made++;
    moves_free(&play->rolled);
    play->rolled = moves_from_offsets(&play->options.level.lattice, play->attempt->ground.offsets);
    if (play->options.released)
        play->options.released(play->game, play->options.owner, &play->rolled);
    play->verdict[0] = '\0';
    play_keep_edit(play);
    lesson_note(&play->lesson, DEED_ROLLED);
    audio_cue(play->game->audio, CUE_RELEASE);
    journal("rolling");
}

void play_rewind(Play *play) {
    if (!play_has_rolls_left(play)) {
        if (!play->turn_is_over) {
            play->turn_is_over = true;
            game_pop(play->game);
            play->options.next(play->game, play->options.owner);
        }
        return;
    }
    if (play->phase == PLAY_RESULT)
        game_listen(play->game, GROUPS_PUZZLE);
    enter(play, PLAY_SCULPTING);
    audio_cue(play->game->audio, CUE_REWIND);
    journal("sculpting");
}

static void write_verdict(Play *play) {
    const Trail *trail = play->trail;
    char *out = play->verdict;
    size_t size = sizeof play->verdict;
    if (trail->outcome == OUTCOME_OVERDRAWN)
        snprintf(out, size, tr("In the cup, but overdrawn by %.1f. Spend less, or take coins."), -play->result.balance);
    else if (trail->outcome == OUTCOME_EATEN)
        snprintf(out, size, tr("Eaten at %.1f m/s. It takes %.1f to pop that blob."),
                 floor(10 * trail->marks[trail->mark_count - 1].speed) / 10,
                 trail->marks[trail->mark_count - 1].toughness);
    else if (trail->skipped)
        snprintf(out, size, tr("Over the cup at %.1f m/s: too fast, or too near its rim."), trail->cup_speed);
    else if (trail->cup_flown && trail->cup_gap < CUP_RADIUS)
        snprintf(out, size, "%s", tr("The ball flew over the cup. It must roll in."));
    else
        snprintf(out, size, tr("%s It came within %.1f m of the cup."),
                 trail->outcome == OUTCOME_FELL      ? tr("Over the edge!")
                 : trail->outcome == OUTCOME_DROWNED ? tr("Sunk!")
                 : trail->outcome == OUTCOME_TIMEOUT ? tr("Out of time.")
                                                     : tr("Stopped."),
                 trail->cup_gap);
}

static void keep_win(Play *play) {
    Game *game = play->game;
    const PuzzleOptions *options = &play->options;
    Moves moves = moves_from_offsets(&options->level.lattice, play->attempt->ground.offsets);
    play->is_best = options->id && progress_note_win(&game->progress, options->id, &options->level,
                                                     play->attempt->ground.offsets, play->result);
    if (play->is_best) {
        Replay replay = replay_of_puzzle(&options->level, &moves);
        Text text = {0};
        replay_write(&replay, &text);
        profile_write(&game->profile, best_replay_path(game, options->id).text, &text);
        text_free(&text);
        replay_free(&replay);
    }
    if (options->won)
        options->won(game, options->owner, &moves, play->result);
    moves_free(&moves);
}

static void end_roll(Play *play) {
    play->result = attempt_result(play->attempt);
    if (play->result.won)
        keep_win(play);
    else
        write_verdict(play);
    journal("outcome %s, score %d, stars %d, checksum %016llx", OUTCOME_NAMES[play->result.outcome], play->result.score,
            play->result.stars, (unsigned long long)attempt_checksum(play->attempt));
}

void play_roll(Play *play, double seconds, double speed) {
    Attempt *attempt = play->attempt;
    for (int due = attempt_view_begin_frame(&play->view, seconds, speed);
         due > 0 && attempt->state.outcome == OUTCOME_NONE; due--) {
        attempt_tick(attempt);
        attempt_view_notice(&play->view);
        trail_follow(play->trail, attempt);
        lesson_follow(&play->lesson, attempt);
        if (attempt->state.outcome != OUTCOME_NONE)
            end_roll(play);
    }
    orbit_follow(&play->orbit, play->view.moment.balls[0].at, attempt->state.outcome == OUTCOME_HOLED ? 8 : 15);
    if (play->view.since_end < LINGER_TIME || play->phase == PLAY_RESULT || play->rehearses)
        return;
    if (play->result.won) {
        play->phase = PLAY_RESULT;
        play->result_age = play->stars_heard = 0;
        game_listen(play->game, GROUP_MENU);
        audio_cue(play->game->audio, CUE_WIN);
        journal("result");
    } else {
        play_rewind(play);
    }
}
