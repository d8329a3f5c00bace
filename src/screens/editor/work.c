// Keeps the editor's level, its draft and its view in step, and has the level tested and solved.
#include <string.h>

#include "game/journal.h"
#include "level/read.h"
#include "level/write.h"
#include "platform/language.h"
#include "screens/editor/workshop.h"
#include "screens/routes.h"

void workshop_free_view(Workshop *shop) {
    if (!shop->playfield)
        return;
    trial_free(&shop->untouched);
    trial_free(&shop->solved);
    attempt_destroy(shop->attempt);
    playfield_destroy(shop->playfield);
}

static void rebuild_view(Workshop *shop) {
    workshop_free_view(shop);
    shop->playfield = playfield_create(&shop->level, rules_of(RULES_VERSION));
    shop->attempt = attempt_create(shop->playfield);
    shop->untouched = trial_make(shop->playfield, &(Moves){0});
    shop->solved = trial_make(shop->playfield, &shop->level.solution);
    attempt_view_show(&shop->view, shop->attempt);
}

static bool read_level(Workshop *shop, const char *text) {
    Level level;
    Error error;
    if (!level_parse(*shop->document.path.text ? shop->document.path.text : "level", text, strlen(text), &level, NULL,
                     &error)) {
        game_report(shop->game, tr("That change cannot be kept"), &error);
        return false;
    }
    level_free(&shop->level);
    shop->level = level;
    return true;
}

// The level is read back from its text, so no step can enter the draft that would not open again.
static void commit(Workshop *shop) {
    Text text = {0};
    level_write(&shop->level, &text);
    if (read_level(shop, text_string(&text)))
        document_record(&shop->document, text_string(&text));
    else
        shop->document.rewritten = true;
    text_free(&text);
    shop->outdated = CHANGE_ANY;
}

void workshop_catch_up(Workshop *shop) {
    if (shop->uncommitted && !shop->document.rewritten && !shop->stroking && !ui_is_adjusting(shop->game->ui)) {
        commit(shop);
        shop->uncommitted = false;
    }
    if (shop->document.rewritten) {
        if (!read_level(shop, history_text(&shop->document.history)))
            history_undo(&shop->document.history);
        shop->document.rewritten = shop->uncommitted = shop->stroking = shop->knobs.has_chosen = false;
        shop->outdated = CHANGE_ANY;
    }
    if (shop->outdated == CHANGE_HEIGHTS) {
        const Lattice *lattice = &shop->level.lattice;
        memcpy(shop->attempt->ground.lattice.heights, lattice->heights,
               (size_t)lattice_count(lattice) * sizeof(double));
        attempt_restart(shop->attempt);
    } else if (shop->outdated == CHANGE_ANY) {
        rebuild_view(shop);
    }
    if (shop->outdated) {
        quest_end(shop->quest);
        shop->quest = NULL;
    }
    shop->outdated = CHANGE_NONE;
}

static void store_solution(Workshop *shop, const Moves *moves) {
    moves_free(&shop->level.solution);
    shop->level.solution = moves_copy(moves);
    shop->level.has_solution = true;
    workshop_change(shop, CHANGE_ANY);
}

// The maker's own win is kept if the hole has none that works.
static void keep_win(Game *game, void *owner, const Moves *moves, Result result) {
    Workshop *shop = owner;
    if (result.spent == 0 || (shop->level.has_solution && trial_has_won(&shop->solved)))
        return;
    store_solution(shop, moves);
    workshop_catch_up(shop);
    ui_toast(game->ui, ICON_CHECK, "%s", tr("Your win is now the hole's solution."));
}

void workshop_test(Workshop *shop) {
    shop->game->routes->puzzle(
        shop->game,
        (PuzzleOptions){
            .level = level_copy(&shop->level), .caption = tr("Test"), .is_test = true, .won = keep_win, .owner = shop});
}

void workshop_solve(Workshop *shop) {
    Quest *running = shop->quest;
    shop->quest = running ? NULL : quest_start(&shop->level);
    quest_end(running);
}

void workshop_follow_quest(Workshop *shop) {
    Quest *quest = shop->quest;
    if (!quest || !job_is_done(quest->job))
        return;
    audio_cue(shop->game->audio, quest->found ? CUE_GOAL : CUE_ERROR);
    journal("solver %s", quest->found ? "won" : "gave up");
    if (quest->found) {
        store_solution(shop, &quest->level.solution);
        shop->proposed_par = par_for_price(quest->price);
    } else {
        ui_toast(shop->game->ui, ICON_WARNING, "%s",
                 tr("No win was found. Free more points, or give the ball more speed."));
    }
    workshop_solve(shop);
}
