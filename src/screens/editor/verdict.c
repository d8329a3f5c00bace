#include "screens/editor/verdict.h"

#include "game/journal.h"
#include "solve/proof.h"
#include "view/knobs.h"

#define EFFORT 4.0         // see win_search_create
#define SWEEP_EFFORT 20    // the same, after which a sweep gives up
#define SWEEP_DELAY 0.5    // seconds after a change
#define BUDGET_PER_PAR 2.5 // lets a clumsy first answer win

static void knob_check_free(KnobCheck *check) {
    if (!check->playfield)
        return;
    job_end(check->job);
    one_knob_sweep_destroy(check->sweep);
    playfield_destroy(check->playfield);
    level_free(&check->level);
}

static bool step_sweep(void *sweep) {
    return one_knob_sweep_step(sweep) || one_knob_sweep_work(sweep) / WORK_PER_SECOND >= SWEEP_EFFORT;
}

static void knob_check_update(KnobCheck *check, const Level *level) {
    if (!check->playfield) {
        check->level = level_copy(level);
        check->playfield = playfield_create(&check->level, rules_of(RULES_VERSION));
        check->sweep = one_knob_sweep_create(check->playfield);
        check->job = job_start_steps(step_sweep, check->sweep);
    }
    if (!check->job || !job_is_done(check->job))
        return;
    job_end(check->job);
    check->job = NULL;
    check->has_found = one_knob_sweep_found(check->sweep, &check->move);
    journal("one knob %s", check->has_found ? "wins" : "does not win");
}

void verdict_forget(Verdict *verdict) {
    knob_check_free(&verdict->one_knob);
    job_end(verdict->search_job);
    win_search_destroy(verdict->search);
    moves_free(&verdict->win.moves);
    *verdict = (Verdict){.game = verdict->game, .open = verdict->open};
}

static bool step_search(void *search) {
    return win_search_step(search);
}

void verdict_toggle_search(Verdict *verdict) {
    bool was_searching = verdict_is_searching(verdict);
    verdict_forget(verdict);
    if (was_searching)
        return;
    verdict->search = win_search_create(&verdict->open->level, EFFORT);
    verdict->search_job = job_start_steps(step_search, verdict->search);
}

void verdict_update(Verdict *verdict, double seconds) {
    const OpenLevel *open = verdict->open;
    verdict->quiet += seconds;
    if (verdict->quiet > SWEEP_DELAY && !open->uncommitted && !open->level.has_rush && !verdict_is_searching(verdict))
        knob_check_update(&verdict->one_knob, &open->level);
    if (!verdict->search_job || !job_is_done(verdict->search_job))
        return;
    job_end(verdict->search_job);
    verdict->search_job = NULL;
    moves_free(&verdict->win.moves);
    verdict->is_asking = win_search_result(verdict->search, &verdict->win);
    audio_cue(verdict->game->audio, verdict->is_asking ? CUE_GOAL : CUE_ERROR);
    if (verdict->is_asking) {
        journal("solver won for %g with %d moves", verdict->win.price, verdict->win.moves.count);
        return;
    }
    journal("solver gave up");
    ui_toast(verdict->game->ui, ICON_WARNING, "%s",
             tr("No win was found. Free more points, or give the ball more speed."));
}

void verdict_store_win(Verdict *verdict, const Moves *moves) {
    Level *level = &verdict->open->level;
    moves_free(&level->solution);
    level->solution = moves_copy(moves);
    level->has_solution = true;
    open_level_changed(verdict->open, CHANGE_ANY);
}

typedef enum Mood { MOOD_UNKNOWN, MOOD_BUSY, MOOD_GOOD, MOOD_BAD } Mood;

static Mood say(Text *words, Mood mood, const char *text) {
    text_print(words, "%s", text);
    return mood;
}

static Mood judge_solution(const Level *level, const TestRoll *solved, Text *words) {
    double spent = ground_spent(&solved->attempt->ground);
    if (!level->has_solution)
        return say(words, MOOD_UNKNOWN, tr("Not yet proved winnable."));
    if (test_roll_outcome(solved) == OUTCOME_NONE)
        return say(words, MOOD_BUSY, tr("Trying the solution…"));
    if (solved->fits && test_roll_outcome(solved) == OUTCOME_OVERDRAWN) {
        text_print(words, tr("Its win costs %.1f, which is over the budget."), spent);
        return MOOD_BAD;
    }
    if (!test_roll_has_won(solved))
        return say(words, MOOD_BAD, tr("The solution no longer wins."));
    text_print(words, tr("Proved: it can be won for %.1f."), spent);
    return MOOD_GOOD;
}

static Mood judge(const Verdict *verdict, const LevelView *view, Text *words) {
    if (verdict_is_searching(verdict)) {
        text_print(words, tr("Searching for a win… %d%%"), win_search_percent(verdict->search));
        return MOOD_BUSY;
    }
    if (verdict->open->level.has_rush) {
        text_print(words, tr("A Rush course: gold is at %g s."), verdict->open->level.rush.gold);
        return MOOD_UNKNOWN;
    }
    if (test_roll_has_won(&view->untouched))
        return say(words, MOOD_BAD, tr("It wins untouched."));
    if (verdict->one_knob.has_found) {
        text_print(words, tr("One knob wins: the ringed one, by %+d cm. Add a goal."),
                   verdict->one_knob.move.centimetres);
        return MOOD_BAD;
    }
    return judge_solution(&verdict->open->level, &view->solved, words);
}

void verdict_mark(const Verdict *verdict, Markers *markers) {
    const KnobCheck *check = &verdict->one_knob;
    if (!check->has_found)
        return;
    Vec3 knob = knob_place(&check->level.lattice, check->move.point);
    markers_badge(markers, knob, SPRITE_RING, 34, UI_RED);
    markers_badge(markers, knob, check->move.centimetres > 0 ? SPRITE_UP : SPRITE_DOWN, 16, UI_RED);
}

void verdict_draw(const Verdict *verdict, const LevelView *view, Rect rect) {
    if (verdict->is_asking) // the dialog has the only word
        return;
    const Icon icons[] = {[MOOD_UNKNOWN] = ICON_HELP, [MOOD_GOOD] = ICON_CHECK, [MOOD_BAD] = ICON_WARNING};
    const Colour colours[] = {[MOOD_UNKNOWN] = UI_DIM, [MOOD_GOOD] = UI_GREEN, [MOOD_BAD] = UI_RED};
    Game *game = verdict->game;
    Text words = {0};
    Mood mood = judge(verdict, view, &words);
    ui_touch(game->ui, rect, text_string(&words), false);
    canvas_box(game->canvas, rect, UI_RADIUS, colour_fade(UI_NIGHT, 0.8));
    Spot icon = rect_middle(rect_cut_left(&rect, 44, 0));
    if (mood == MOOD_BUSY)
        ui_spinner(game->ui, icon, 11);
    else
        canvas_icon(game->canvas, icons[mood], icon, 20, colours[mood]);
    TextStyle style = {.size = 16, .colour = UI_INK, .bold = true, .wrap = true, .middle = true};
    ui_text(game->ui, rect_inset(rect, 4, 2), style, text_string(&words));
    text_free(&words);
}

void verdict_draw_question(Verdict *verdict) {
    if (!verdict->is_asking)
        return;
    Level *level = &verdict->open->level;
    const FoundWin *win = &verdict->win;
    double par = lesser(par_for_price(win->price), MAX_BUDGET);
    double budget = lesser(5 * ceil(BUDGET_PER_PAR * par / 5), MAX_BUDGET);
    Text text = {0};
    text_print(&text, tr("The cheapest win that was found costs %.1f. Knobs moved: %d."), win->price, win->moves.count);
    text_print(&text, " ");
    text_print(&text, tr("A fair par is %g, with a budget of %g."), par, budget);
    if (win->is_improving)
        text_print(&text, " %s", tr("The search was still finding cheaper wins."));
    enum { USE_THESE, SEARCH_ON, KEEP_MINE, ANSWER_COUNT };
    const char *answers[] = {
        [USE_THESE] = tr("Use these"), [SEARCH_ON] = tr("Search on"), [KEEP_MINE] = tr("Keep mine")};
    int answer = ui_ask(verdict->game->ui, tr("It can be won"), text_string(&text), answers, ANSWER_COUNT);
    text_free(&text);
    verdict->is_asking = answer < 0;
    if (answer == SEARCH_ON) {
        win_search_extend(verdict->search);
        verdict->search_job = job_start_steps(step_search, verdict->search);
    }
    if (answer == USE_THESE || answer == KEEP_MINE)
        verdict_store_win(verdict, &win->moves);
    if (answer == USE_THESE) {
        level->has_par = true;
        level->par = par;
        level->budget = budget;
    }
}
