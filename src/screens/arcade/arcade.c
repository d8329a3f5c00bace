#include "screens/arcade/arcade.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "platform/fresh_seed.h"
#include "platform/language.h"
#include "replay/store.h"
#include "screens/arcade/high_scores.h"
#include "screens/routes.h"
#include "view/arcade_view.h"
#include "view/blob_lineup.h"
#include "view/file_saving.h"

#define SLOW_SPEED 0.65
#define REACH 3.0 // metres: to a full lean by the pointer, and to a hill by keys
enum { CHILDREN_SHOWN = 5 };

typedef struct Run {
    Arcade *arcade;
    Replay replay;
    Show show;
    Lineup lineup; // between waves
    bool slow;
    bool has_begun; // on this island: it waits for the player's first move
    bool heaving;
    Vec2 hill;
    bool is_kept;
    bool asks_name;
    char name[SCORE_NAME_SIZE];
    int rehearsed_wave; // or 0
    Bot bot;
} Run;

// The camera looks north, so the screen's right and down are the map's east and south.
static Steer read_steer(Run *run, const Game *game) {
    const Input *input = &game->input;
    const Ball *ball = &run->arcade->attempt->state.balls[0];
    Vec2 at = vec3_on_map(ball->at);
    Vec2 lean = {input_axis(input, ACTION_LEAN_LEFT, ACTION_LEAN_RIGHT),
                 input_axis(input, ACTION_LEAN_UP, ACTION_LEAN_DOWN)};
    Vec2 aside = {input_axis(input, ACTION_HEAVE_LEFT, ACTION_HEAVE_RIGHT),
                  input_axis(input, ACTION_HEAVE_UP, ACTION_HEAVE_DOWN)};
    Vec3 pointed = ball->at;
    ray_meets_plane(camera_ray(&run->show.camera, input->pointer), (Vec3){0, 0, 0}, (Vec3){0, 1, 0}, &pointed);
    if (input_held(input, ACTION_LEAN_TO_POINTER) && !ui_has_pointer(game->ui))
        lean = vec2_scale(vec2_sub(vec3_on_map(pointed), at), 1 / REACH);
    bool by_stick = vec2_length(aside) > 0.5,
         heaves = by_stick || input_held(input, ACTION_HEAVE_AT_POINTER) || input_held(input, ACTION_HEAVE_AHEAD);
    // A hill stays where it began. Ahead is measured from where the ball will be once it has risen.
    if (heaves && !run->heaving) {
        Vec2 velocity = vec3_on_map(ball->velocity), way = by_stick                      ? aside
                                                           : vec2_length(velocity) > 0.3 ? velocity
                                                                                         : (Vec2){0, -1};
        run->hill = input_held(input, ACTION_HEAVE_AT_POINTER)
                        ? vec3_on_map(pointed)
                        : vec2_add_scaled(vec2_add_scaled(at, velocity, 0.25), vec2_unit(way), REACH);
    }
    run->heaving = heaves;
    return steer_make(lean, heaves ? &run->hill : NULL);
}

static Path last_game_path(const Game *game) {
    return path_format("%s/replays/last-arcade" REPLAY_ENDING, game->folders.player.text);
}

static void keep_game(Game *game, Run *run) {
    if (run->is_kept || run->rehearsed_wave || run->arcade->tick == 0)
        return;
    run->is_kept = true;
    replay_end(&run->replay, run->arcade);
    Text text = {0};
    replay_write(&run->replay, &text);
    profile_write(&game->profile, last_game_path(game).text, &text);
    text_free(&text);
    high_scores_enter(game, &run->replay, run->slow, run->name);
}

static void meet_litter(Run *run) {
    const Brood *brood = &run->arcade->brood;
    run->lineup = (Lineup){.parents = brood->parent_count};
    for (int i = 0; i < brood->parent_count + int_min(brood->count, CHILDREN_SHOWN); i++)
        lineup_add(&run->lineup,
                   i < brood->parent_count ? &brood->parents[i].shape : &brood->beasts[i - brood->parent_count].shape);
}

static void stop_running(Game *game, Run *run) {
    journal("wave %d %s, score %d", run->arcade->wave, run->arcade->phase == ARCADE_OVER ? "over" : "cleared",
            run->arcade->score);
    game_listen(game, GROUP_MENU);
    input_forget(&game->input);
    if (run->arcade->phase == ARCADE_CLEARED) {
        meet_litter(run);
        return;
    }
    TableName table = scores_arcade_table(RULES_VERSION, run->slow);
    run->asks_name = scores_rank(&game->scores, table.text, run->arcade->score) < TABLE_SIZE;
    if (run->asks_name)
        audio_cue(game->audio, CUE_HIGH_SCORE);
    else
        keep_game(game, run);
}

static void rehearse_again(Run *run) {
    Arcade *arcade = run->arcade;
    arcade->balls = arcade->tuning->balls;
    brood_found(&arcade->brood, (int)ramp_at(arcade->tuning->counts[BLOB_HUNTER], run->rehearsed_wave),
                &arcade->breeding);
    arcade_start_wave(arcade, run->rehearsed_wave);
    run->show.wave = 0;
    show_notice(&run->show, arcade);
}

static void advance(Game *game, Run *run, Steer steer, double seconds, double speed) {
    for (int due = attempt_view_begin_frame(&run->show.view, seconds, speed);
         due > 0 && run->has_begun && arcade_is_running(run->arcade); due--) {
        replay_record(&run->replay, run->arcade, run->rehearsed_wave ? bot_steer(&run->bot, run->arcade) : steer);
        show_notice(&run->show, run->arcade);
        if (!arcade_is_running(run->arcade))
            run->rehearsed_wave ? rehearse_again(run) : stop_running(game, run);
    }
    show_follow(&run->show, run->arcade, seconds);
    attempt_view_end_frame(&run->show.view, &run->show.camera);
}

static void start_again(Game *game, void *self) {
    (void)self;
    game_pop(game);
    arcade_open(game, fresh_seed());
}

static void save_clip(Game *game, void *self) {
    Run *run = self;
    run->has_begun = false; // so that the game waits for the player's return
    replay_end(&run->replay, run->arcade);
    game->routes->clip(game, &run->replay, run->replay.ticks);
}

static void open_menu(Game *game, Run *run) {
    game->routes->pause(game, (PauseMenu){.items = {{TRANSLATABLE("New game"), ICON_RETRY, start_again},
                                                    {TRANSLATABLE("Save a GIF"), ICON_CAMERA, save_clip}},
                                          .owner = run});
}

static void update(Game *game, void *self, double seconds) {
    Run *run = self;
    Steer steer = read_steer(run, game);
    run->has_begun |= steer.lean_x || steer.lean_z || steer_heaves(steer);
    advance(game, run, steer, seconds, run->slow ? SLOW_SPEED : 1);
    if (arcade_is_running(run->arcade) && !run->rehearsed_wave &&
        (pause_is_wanted(game) || (game->input.lost_focus && run->has_begun)))
        open_menu(game, run);
    else if (input_pressed(&game->input, ACTION_SAVE_CLIP))
        save_clip(game, run);
}

static void idle(Game *game, void *self, double seconds) {
    advance(game, self, (Steer){0}, seconds, 0);
}

static void draw(Game *game, void *self) {
    Run *run = self;
    if (run->arcade->phase == ARCADE_CLEARED)
        lineup_draw(&run->lineup, game);
    else
        show_draw(&run->show, run->arcade, &run->show.camera);
}

static void draw_litter(Game *game, Run *run) {
    Ui *ui = game->ui;
    Lineup *lineup = &run->lineup;
    Rect screen = ui_screen(ui), bottom = rect_cut_bottom(&screen, 52, 0);
    ui_text(ui, rect_cut_top(&screen, 40, 0), text_shadowed(text_centred(text_sized(TEXT_TITLE, 32))),
            tr("Those that did best against you have bred"));
    bool goes_on = ui_button_with(
        ui, rect_cut_right(&bottom, 240, UI_GAP),
        (Button){.label = tr("Next wave"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY, .preferred = true});
    ui_textf(ui, bottom, text_shadowed(text_coloured(TEXT_CAPTION, UI_INK)),
             tr("Bonus %d, score %d. Choose a blob to save it for the lab."), run->arcade->bonus, run->arcade->score);
    for (int i = 0; i < lineup->count; i++) {
        const Beast *beast =
            i < lineup->parents ? &run->arcade->brood.parents[i] : &run->arcade->brood.beasts[i - lineup->parents];
        char note[96];
        if (i < lineup->parents)
            snprintf(note, sizeof note, tr("Lived %d s, ate %d"), beast->ticks_alive / TICKS_PER_SECOND, beast->meals);
        else
            snprintf(note, sizeof note, "%s", lineup_change(&beast->traits, &lineup->traits[beast->mother]));
        if (lineup_card(lineup, game, i, note, false))
            keep_blob(game, &beast->shape);
    }
    if (goes_on || ui_back(ui)) {
        arcade_next_island(run->arcade);
        show_notice(&run->show, run->arcade);
        run->has_begun = false;
        game_listen(game, GROUPS_ARCADE);
        input_forget(&game->input);
    }
}

static void draw_ending(Game *game, Run *run) {
    Ui *ui = game->ui;
    if (run->asks_name) {
        run->asks_name = ui_enter_text(ui, tr("A high score! Your name?"), run->name, sizeof run->name) == ENTRY_OPEN;
        if (!run->asks_name)
            keep_game(game, run);
        return;
    }
    Rect body = ui_window(ui, 420, 420, tr("Game over"));
    ui_textf(ui, rect_cut_top(&body, 60, 0), text_centred(text_coloured(text_sized(TEXT_TITLE, 52), UI_GOLD)), "%d",
             run->arcade->score);
    ui_textf(ui, rect_cut_top(&body, 28, 16), text_centred(text_coloured(TEXT_LABEL, UI_DIM)), tr("Wave %d"),
             run->arcade->wave);
    if (ui_button_with(ui, ui_row(&body),
                       (Button){.label = tr("One more go"), .icon = ICON_RETRY, .look = BUTTON_PRIMARY}))
        start_again(game, run);
    if (ui_button_with(ui, ui_row(&body), (Button){.label = tr("High scores"), .icon = ICON_TROPHY}))
        high_scores_open(game, run->slow);
    if (ui_button_with(ui, ui_row(&body), (Button){.label = tr("Replay"), .icon = ICON_EYE}))
        game->routes->replay_file(game, last_game_path(game).text);
    if (ui_button(ui, ui_row(&body), tr("Leave")) || ui_back(ui))
        game_pop(game);
}

static void draw_instructions(Game *game, const Run *run, Rect room) {
    bool by_mouse = game->input.device == DEVICE_MOUSE;
    const Prompt prompts[] = {
        {by_mouse ? ACTION_LEAN_TO_POINTER : ACTION_LEAN_UP,
         by_mouse ? tr("Hold to lean the ground toward the pointer") : tr("Lean the ground to steer")},
        {by_mouse ? ACTION_HEAVE_AT_POINTER : ACTION_HEAVE_AHEAD, tr("Heave a hill: dazed blobs score triple")}};
    Rect body = ui_panel(game->ui, rect_centred(room, 860, 84));
    ui_text(game->ui, rect_cut_top(&body, 32, 2), text_centred(TEXT_LABEL),
            run->arcade->wave == 1 ? tr("Hit blobs fast to pop them; slow, they eat you. Pop them all to open the cup.")
                                   : tr("Move when you are ready."));
    ui_prompts(game->ui, body, ALIGN_CENTRE, prompts, COUNT_OF(prompts));
}

static void draw_ui(Game *game, void *self) {
    Run *run = self;
    Rect screen = ui_screen(game->ui), bottom = rect_cut_bottom(&screen, 44, 0);
    if (run->arcade->phase == ARCADE_CLEARED) {
        draw_litter(game, run);
    } else if (run->arcade->phase == ARCADE_OVER) {
        draw_ending(game, run);
    } else {
        show_draw_hud(&run->show, run->arcade, &run->show.camera);
        if (ui_button_with(
                game->ui, rect_cut_left(&bottom, 48, 0),
                (Button){.icon = ICON_MENU, .look = BUTTON_QUIET, .tip = tr("Menu"), .shortcut = ACTION_PAUSE}))
            open_menu(game, run);
        if (!run->has_begun)
            draw_instructions(game, run, rect_cut_bottom(&screen, 90, 0));
    }
}

static void shown(Game *game, void *self) {
    (void)self;
    audio_play_tune(game->audio, TUNE_ARCADE);
}

static void close_run(Game *game, void *self) {
    Run *run = self;
    keep_game(game, run);
    replay_free(&run->replay);
    arcade_destroy(run->arcade);
    free(run);
}

static const Screen SCREEN = {.name = "arcade",
                              .groups = GROUPS_ARCADE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_run};

static Run *open_run(Game *game, uint64_t seed) {
    Run *run = NEW(Run, 1);
    run->arcade = arcade_create(seed, RULES_VERSION);
    run->replay = replay_begin(run->arcade);
    run->slow = game->settings.slow_arcade;
    run->show = show_make(game, run->arcade);
    show_notice(&run->show, run->arcade);
    game_push(game, &SCREEN, run);
    return run;
}

void arcade_open(Game *game, uint64_t seed) {
    snprintf(open_run(game, seed)->name, SCORE_NAME_SIZE, "%s", game->scores.last_name);
}

void arcade_rehearse(Game *game, int wave) {
    Run *run = open_run(game, 1);
    run->rehearsed_wave = wave;
    run->has_begun = true;
    run->bot.kind = BOT_SKILLED;
    rehearse_again(run);
}
