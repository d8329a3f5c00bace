// How a puzzle passes from sculpting to rolling, and on to the result or back.
#include "game/journal.h"
#include "screens/puzzle/puzzle.h"
#include "screens/puzzle/records.h"
#include "view/files/sharing.h"

#define LINGER_TIME 1.1 // seconds for which the end of a roll is shown

void puzzle_release(Puzzle *puzzle) {
    const PuzzleOptions *options = &puzzle->options;
    controls_let_go(&puzzle->controls);
    puzzle->phase = PUZZLE_ROLLING;
    puzzle->forecast.tick = 0;
    attempt_restart(puzzle->attempt);
    attempt_view_show(&puzzle->view, puzzle->attempt);
    const Preview *preview = &puzzle->forecast.preview;
    puzzle->view.will_lose =
        preview_is_ready(preview, puzzle->sculpt.revision) && preview->fault.outcome != OUTCOME_HOLED;
    roll_start(&puzzle->roll, puzzle->attempt, puzzle->sculpt.revision);
    if (options->released)
        options->released(puzzle->game, options->owner, &puzzle->roll.moves);
    records_keep_try(puzzle->game, options, &puzzle->attempt->ground);
    new_things_next(&puzzle->new_things, &puzzle->game->progress);
    audio_cue(puzzle->game->audio, CUE_RELEASE);
    journal("rolling");
}

static void go_on(Puzzle *puzzle) {
    game_pop(puzzle->game);
    if (puzzle->options.next)
        puzzle->options.next(puzzle->game, puzzle->options.owner);
}

void puzzle_rewind(Puzzle *puzzle) {
    if (puzzle->phase == PUZZLE_SCULPTING || puzzle->phase == PUZZLE_LEAVING)
        return;
    if (!puzzle_has_rolls_left(puzzle)) {
        puzzle->phase = PUZZLE_LEAVING;
        go_on(puzzle);
        return;
    }
    if (puzzle->phase == PUZZLE_RESULT)
        game_listen(puzzle->game, GROUPS_PUZZLE);
    puzzle->phase = PUZZLE_SCULPTING;
    attempt_restart(puzzle->attempt);
    attempt_view_show(&puzzle->view, puzzle->forecast.timeline.attempt);
    audio_cue(puzzle->game->audio, CUE_REWIND);
    journal("sculpting");
}

void puzzle_reset_ground(Puzzle *puzzle) {
    sculpt_replace(&puzzle->sculpt, &(Moves){0});
    hints_free(&puzzle->hints);
    if (puzzle->options.id)
        awards_note_reset(&puzzle->game->progress, puzzle->options.id);
    audio_cue(puzzle->game->audio, CUE_UNDO);
}

static void keep_win(Puzzle *puzzle) {
    Game *game = puzzle->game;
    const PuzzleOptions *options = &puzzle->options;
    bool is_best = records_keep_win(game, options, puzzle->attempt);
    const Record *record = records_find(game, options);
    puzzle->card = (ResultCard){.attempt = puzzle->attempt,
                                .is_best = is_best,
                                .best_score = record ? record->score : -1,
                                .has_next = options->next != NULL,
                                .may_retry = puzzle_has_rolls_left(puzzle)};
    if (options->id)
        puzzle->card.awards = awards_grant(game, options->id, puzzle->attempt);
    while (new_things_remain(&puzzle->new_things))
        new_things_next(&puzzle->new_things, &game->progress);
    if (options->won)
        options->won(game, options->owner, &puzzle->roll.moves, attempt_result(puzzle->attempt));
}

static void end_roll(Puzzle *puzzle) {
    Result result = attempt_result(puzzle->attempt);
    if (result.won)
        keep_win(puzzle);
    journal("outcome %s, score %d, stars %d, checksum %016llx", OUTCOME_NAMES[result.outcome], result.score,
            result.stars, (unsigned long long)attempt_checksum(puzzle->attempt));
}

static void show_result(Puzzle *puzzle) {
    puzzle->phase = PUZZLE_RESULT;
    game_listen(puzzle->game, GROUP_MENU);
    audio_cue(puzzle->game->audio, CUE_WIN);
    journal("result");
}

static void heed_card(Puzzle *puzzle, PuzzleCommand command) {
    Game *game = puzzle->game;
    const Level *level = &puzzle->options.level;
    switch (command) {
    case COMMAND_GO_ON:
        go_on(puzzle);
        break;
    case COMMAND_TRY_AGAIN:
        puzzle_rewind(puzzle);
        break;
    case COMMAND_WATCH:
        game->routes->replay_viewer(game, replay_of_puzzle(level, &puzzle->roll.moves), level->name);
        break;
    case COMMAND_CHALLENGE:
        copy_hole_code(game, puzzle->options.id, level, &puzzle->roll.moves);
        break;
    case COMMAND_LEAVE:
        game_pop(game);
        break;
    default:
        break;
    }
}

void puzzle_roll(Puzzle *puzzle, HudRequest request, double seconds) {
    bool hurries = request.hurries || input_held(&puzzle->game->input, ACTION_FAST_FORWARD);
    if (roll_advance(&puzzle->roll, (RollFrame){seconds, hurries, puzzle->attempt, &puzzle->view, &puzzle->lesson}))
        end_roll(puzzle);
    roll_follow_balls(&puzzle->view, &puzzle->orbit);
    if (puzzle->phase == PUZZLE_RESULT) {
        result_card_update(&puzzle->card, puzzle->game->audio, seconds);
        heed_card(puzzle, request.command);
    } else if (puzzle->view.since_end >= LINGER_TIME) {
        if (puzzle->attempt->state.outcome == OUTCOME_HOLED && puzzle->phase == PUZZLE_ROLLING)
            show_result(puzzle);
        else
            puzzle_rewind(puzzle);
    }
}
