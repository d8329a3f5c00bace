// No text is cut short, in any language, in the shape of the smallest window and at the largest text size.
// It wanders from each screen for TERRAPUTT_FIT_STEPS clicks in all. With that set, it also opens every shipped hole,
// and plays some games to their end.
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/random.h"
#include "game/stack.h"
#include "level/read.h"
#include "screens/routes.h"
#include "support/check.h"
#include "support/scratch.h"
#include "ui/parts.h"

static Game *game;
static Languages languages;
static Path home;
static Text faults, screens;

static int start_game(void **state) {
    (void)state;
    home = scratch_make();
    setenv("XDG_DATA_HOME", home.text, true);
    setenv("XDG_CONFIG_HOME", home.text, true);
    setenv("PATH", "", true); // so that no file manager opens
    Error error;
    game = game_create((GameOptions){GAME_OFFSCREEN, 160, 120, QUALITY_LOW, &ROUTES}, &error);
    assert_non_null(game);
    game->settings.text_scale = 1.5;
    languages = languages_list(game->folders.data.text);
    return 0;
}

static int end_game(void **state) {
    (void)state;
    game_destroy(game);
    scratch_remove(home.text);
    text_free(&faults);
    text_free(&screens);
    return 0;
}

static void note_once(Text *notes, const char *note) {
    if (!strstr(text_string(notes), note))
        text_print(notes, "%s", note);
}

// Draws the interface alone, with no time passing.
static void check_fit(void) {
    const Stack *stack = game->stack;
    for (int i = languages.count - 1; i >= 0 && stack->count > 0; i--) {
        const Layer *top = &stack->layers[stack->count - 1];
        Error error;
        assert_true(language_set(languages.all[i].code, game->folders.data.text, &error));
        int cut = canvas_cut_texts(game->canvas);
        input_forget(&game->input);
        ui_begin(game->ui, 0);
        if (top->screen->draw_ui)
            top->screen->draw_ui(game, top->self);
        ui_end(game->ui);
        canvas_flush(game->canvas);
        note_once(&screens, phrase(" %s;", top->screen->name));
        if (canvas_cut_texts(game->canvas) > cut)
            note_once(&faults, phrase("%s: %s\n", top->screen->name, canvas_last_cut_text(game->canvas)));
    }
}

static void settle(void) {
    for (int i = 0; i < 4; i++)
        game_frame_unseen(game, 0.1);
    game_frame(game, 0.1);
    check_fit();
}

static void press(Action action) {
    for (int held = 1; held >= 0; held--) {
        input_feed(&game->input, action, held);
        game_frame(game, 0.05);
    }
}

// So that what comes by itself, such as a game's end, is seen too.
static void watch(int seconds) {
    for (int i = 0; i < 2 * seconds; i++) {
        for (int frame = 0; frame < 5; frame++)
            game_frame_unseen(game, 0.1);
        if (i % 4 == 3)
            settle();
    }
}

static void click_any(Random *random) {
    const Ui *ui = game->ui;
    if (ui->widget_count == 0 || random_chance(random, 0.1)) {
        press(random_chance(random, 0.5) ? ACTION_PAUSE : ACTION_BACK);
        return;
    }
    Spot middle = rect_middle(ui->widgets[random_int(random, 0, ui->widget_count - 1)].rect);
    double scale = canvas_pixels_per_unit(game->canvas);
    for (int held = 1; held >= 0; held--) {
        input_feed_pointer(&game->input, (Spot){middle.x * scale, middle.y * scale}, held);
        game_frame(game, 0.05);
    }
}

static void open_arcade(Game *of) {
    arcade_open(of, 1);
}

static void open_brawl(Game *of) {
    brawl_open(of, 1);
}

static void open_editor(Game *of) {
    editor_open(of, NULL);
}

static void open_lab(Game *of) {
    lab_open(of, NULL, NULL);
}

static void open_my_levels(Game *of) {
    my_levels_open(of, "");
}

static void open_replay(Game *of) {
    replay_file_open(of, SOURCE_DIR "/tests/samples/1/course.replay");
}

static void start_again(void) {
    stack_clear(game);
    game->report_count = 0;
    title_open(game);
}

static void see_hole(const Hole *hole, bool to_its_end) {
    PuzzleOptions options = {.hole = hole, .id = hole->id};
    Error error;
    assert_true(level_load(hole->path, &options.level, NULL, &error));
    options.moves = to_its_end ? &options.level.solution : NULL;
    start_again();
    puzzle_open(game, options);
    settle();
    if (to_its_end) {
        press(ACTION_RELEASE);
        watch(30);
        assert_true(progress_find(&game->progress, hole->id)->stars > 0);
    }
}

static void see_live_games_end(void) {
    start_again();
    open_arcade(game);
    settle();
    press(ACTION_LEAN_UP);
    watch(60);
    start_again();
    open_brawl(game);
    settle();
    for (int i = 0; i < 2; i++)
        press(ACTION_ACCEPT);
    watch(100);
}

TEST(every_text_fits_its_box) {
    static void (*const STARTS[])(Game *) = {options_open, credits_open, map_open,       styles_open, endless_open,
                                             daily_open,   party_open,   open_arcade,    open_brawl,  rush_courses_open,
                                             open_editor,  open_lab,     open_my_levels, open_replay};
    const char *wanted = getenv("TERRAPUTT_FIT_STEPS");
    int steps = wanted ? (int)strtol(wanted, NULL, 10) : 0;
    Random random = random_stream(steps, 0);
    for (int i = 0; wanted && i < game->campaign.hole_count; i++)
        see_hole(&game->campaign.holes[i], game->campaign.holes[i].role == HOLE_BOSS);
    if (wanted)
        see_live_games_end();
    for (int start = 0; start < COUNT_OF(STARTS); start++) {
        for (int step = 0; step <= steps / COUNT_OF(STARTS); step++) {
            if (step % 25 == 0 || game->stack->count <= 1) {
                start_again();
                STARTS[start](game);
            } else {
                click_any(&random);
            }
            settle();
        }
    }
    print_message("Screens seen:%s\n", text_string(&screens));
    assert_string_equal(text_string(&faults), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_text_fits_its_box)};
    return cmocka_run_group_tests(tests, start_game, end_game);
}
