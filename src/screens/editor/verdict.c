#include "screens/editor/verdict.h"

#include "game/journal.h"

#define EFFORT 4.0         // see win_search_create
#define CHECK_DELAY 0.5    // seconds after a change
#define BUDGET_PER_PAR 2.5 // lets a clumsy first answer win
#define LEAST_BUDGET 20

void verdict_forget(Verdict *verdict) {
    knob_check_free(&verdict->one_knob);
    bot_check_free(&verdict->bot);
    job_end(verdict->search_job);
    win_search_destroy(verdict->search);
    moves_free(&verdict->win.moves);
    *verdict = (Verdict){.game = verdict->game, .open = verdict->open};
}

static bool step_search(void *search) {
    return win_search_step(search);
}

// Asks about its best win, if it has one.
static void end_search(Verdict *verdict) {
    job_end(verdict->search_job);
    verdict->search_job = NULL;
    moves_free(&verdict->win.moves);
    verdict->is_asking = win_search_result(verdict->search, &verdict->win);
    if (verdict->is_asking) {
        audio_cue(verdict->game->audio, CUE_GOAL);
        journal("solver won for %g with %d moves", verdict->win.price, verdict->win.moves.count);
    }
}

void verdict_toggle_search(Verdict *verdict) {
    if (verdict->open->level.has_rush) {
        verdict->wants_gold_time = !verdict_is_searching(verdict);
        return;
    }
    if (verdict_is_searching(verdict)) {
        end_search(verdict);
        return;
    }
    verdict_forget(verdict);
    verdict->search = win_search_create(&verdict->open->level, EFFORT);
    verdict->search_job = job_start_search(step_search, verdict->search);
}

void verdict_update(Verdict *verdict, double seconds) {
    const OpenLevel *open = verdict->open;
    verdict->quiet += seconds;
    bool has_rested = verdict->quiet > CHECK_DELAY && !open->uncommitted;
    if (has_rested && open->level.has_rush)
        bot_check_update(&verdict->bot, &open->level);
    else if (has_rested && !verdict_is_searching(verdict))
        knob_check_update(&verdict->one_knob, &open->level);
    if (verdict->wants_gold_time && verdict->bot.has_ended && !verdict->bot.result.has_finished) {
        verdict->wants_gold_time = false;
        audio_cue(verdict->game->audio, CUE_ERROR);
    }
    if (verdict->search_job && !verdict->has_early_win && win_search_progress(verdict->search).has_win) {
        verdict->has_early_win = true;
        journal("solver has a win");
    }
    if (!verdict->search_job || !job_is_done(verdict->search_job))
        return;
    end_search(verdict);
    if (verdict->is_asking)
        return;
    audio_cue(verdict->game->audio, CUE_ERROR);
    journal("solver gave up");
    ui_toast(verdict->game->ui, ICON_WARNING, "%s",
             tr("No win was found. Ease a goal, free more points, or put a curved wall behind the cup."));
}

void verdict_store_win(Verdict *verdict, const Moves *moves) {
    Level *level = &verdict->open->level;
    moves_free(&level->solution);
    level->solution = moves_copy(moves);
    level->has_solution = true;
    open_level_changed(verdict->open, CHANGE_ANY);
}

typedef enum Mood { MOOD_UNKNOWN, MOOD_BUSY, MOOD_GOOD, MOOD_BAD } Mood;

typedef struct Judgement {
    Mood mood;
    const char *words; // they last the frame
} Judgement;

static Judgement judge_solution(const Level *level, const TestRoll *solved) {
    double spent = ground_spent(&solved->attempt->ground);
    if (!level->has_solution)
        return (Judgement){MOOD_UNKNOWN, tr("Not yet proved winnable. Press Solve, or win it in Test.")};
    if (test_roll_outcome(solved) == OUTCOME_NONE)
        return (Judgement){MOOD_BUSY, tr("Trying the solution…")};
    if (solved->fits && test_roll_outcome(solved) == OUTCOME_OVERDRAWN)
        return (Judgement){MOOD_BAD, phrase(tr("Its win costs %.1f, which is over the budget."), spent)};
    if (!test_roll_has_won(solved))
        return (Judgement){MOOD_BAD, tr("The solution no longer wins.")};
    return (Judgement){MOOD_GOOD, phrase(tr("Proved: it can be won for %.1f."), spent)};
}

static Judgement judge_rush(const BotCheck *bot, const Level *level) {
    if (!bot->has_ended)
        return (Judgement){MOOD_BUSY, tr("The bot is trying the course…")};
    if (!bot->result.has_finished)
        return (Judgement){MOOD_BAD,
                           tr("The bot does not reach the cup. Draw it a Rush route that passes every goal.")};
    return (Judgement){MOOD_GOOD,
                       phrase(tr("The bot takes %.1f s, and gold is at %g s."), bot->result.seconds, level->rush.gold)};
}

static Judgement judge_search(SearchProgress progress) {
    if (progress.has_win)
        return (Judgement){MOOD_BUSY, phrase(tr("It can be won. Searching for a cheaper way… %d%%"), progress.percent)};
    return (Judgement){MOOD_BUSY, phrase(tr("Searching for a win… %d%%"), progress.percent)};
}

// The gravest fault comes first.
static Judgement judge(const Verdict *verdict, const LevelView *view) {
    const Level *level = &verdict->open->level;
    if (level->has_rush)
        return judge_rush(&verdict->bot, level);
    if (verdict_is_searching(verdict))
        return judge_search(win_search_progress(verdict->search));
    if (view->rolls_are_outdated)
        return (Judgement){MOOD_UNKNOWN, ""}; // in the middle of a stroke
    if (test_roll_has_won(&view->untouched))
        return (Judgement){MOOD_BAD, tr("It wins untouched.")};
    Judgement of_solution = judge_solution(level, &view->solved);
    if (of_solution.mood == MOOD_BAD || !verdict->one_knob.has_found)
        return of_solution;
    return (Judgement){MOOD_BAD, phrase(tr("One knob wins: the ringed one, by %+d cm. Put a goal off the red line."),
                                        verdict->one_knob.move.centimetres)};
}

void verdict_mark(const Verdict *verdict, Markers *markers) {
    knob_check_mark(&verdict->one_knob, markers);
    bot_check_mark(&verdict->bot, &verdict->open->level.lattice, markers);
}

void verdict_draw(const Verdict *verdict, const LevelView *view, Rect rect) {
    if (verdict->is_asking) // the dialog has the only word
        return;
    const Icon icons[] = {[MOOD_UNKNOWN] = ICON_HELP, [MOOD_GOOD] = ICON_CHECK, [MOOD_BAD] = ICON_WARNING};
    const Colour colours[] = {[MOOD_UNKNOWN] = UI_DIM, [MOOD_GOOD] = UI_GREEN, [MOOD_BAD] = UI_RED};
    Game *game = verdict->game;
    Judgement judgement = judge(verdict, view);
    Mood mood = judgement.mood;
    if (!*judgement.words)
        return;
    ui_touch(game->ui, rect, judgement.words, false);
    canvas_box(game->canvas, rect, UI_RADIUS, colour_fade(UI_NIGHT, 0.8));
    Spot icon = rect_middle(rect_cut_left(&rect, 44, 0));
    if (mood == MOOD_BUSY)
        ui_spinner(game->ui, icon, 11);
    else
        canvas_icon(game->canvas, icons[mood], icon, 20, colours[mood]);
    TextStyle style = {.size = 16, .colour = UI_INK, .bold = true, .wrap = true, .middle = true};
    ui_text(game->ui, rect_inset(rect, 4, 2), style, judgement.words);
}

static void ask_about_gold(Verdict *verdict) {
    double seconds = verdict->bot.result.seconds;
    double gold = gold_for_bot_time(seconds);
    const char *text = phrase(tr("The bot takes %.1f s. A fair gold time is %g s."), seconds, gold);
    const char *answers[] = {tr("Use it"), tr("Keep mine")};
    int answer = ui_ask(verdict->game->ui, tr("It can be won"), text, answers, COUNT_OF(answers));
    verdict->wants_gold_time = answer < 0;
    if (answer == 0) {
        verdict->open->level.rush.gold = gold;
        open_level_changed(verdict->open, CHANGE_ANY);
    }
}

static void ask_about_win(Verdict *verdict) {
    Level *level = &verdict->open->level;
    const FoundWin *win = &verdict->win;
    double par = lesser(par_for_price(win->price), MAX_BUDGET);
    double budget = clamp(5 * ceil(BUDGET_PER_PAR * par / 5), LEAST_BUDGET, MAX_BUDGET);
    const char *text =
        phrase("%s\n%s\n%s",
               phrase(tr("The cheapest win that was found costs %.1f. Knobs moved: %d."), win->price, win->moves.count),
               phrase(tr("A fair par is %g, with a budget of %g."), par, budget),
               win->is_improving ? tr("The search was still finding cheaper wins.") : "");
    enum { USE_THESE, SEARCH_ON, KEEP_MINE, ANSWER_COUNT };
    const char *answers[] = {
        [USE_THESE] = tr("Use these"), [SEARCH_ON] = tr("Search on"), [KEEP_MINE] = tr("Keep mine")};
    int answer = ui_ask(verdict->game->ui, tr("It can be won"), text, answers, ANSWER_COUNT);
    verdict->is_asking = answer < 0;
    if (answer == SEARCH_ON) {
        win_search_extend(verdict->search);
        verdict->search_job = job_start_search(step_search, verdict->search);
    }
    if (answer == USE_THESE || answer == KEEP_MINE)
        verdict_store_win(verdict, &win->moves);
    if (answer == USE_THESE) {
        level->has_par = true;
        level->par = par;
        level->budget = budget;
    }
}

void verdict_draw_question(Verdict *verdict) {
    if (verdict->is_asking)
        ask_about_win(verdict);
    else if (verdict->wants_gold_time && verdict->bot.result.has_finished)
        ask_about_gold(verdict);
}
