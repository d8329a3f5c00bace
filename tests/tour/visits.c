// Where the tour goes. Each route has a function here, or the build fails.
#include <string.h>

#include "campaign/daily.h"
#include "campaign/endless.h"
#include "campaign/occasion.h"
#include "game/routes.h"
#include "level/read.h"
#include "replay/store.h"
#include "screens/editor/toolbox.h"
#include "screens/rush/course_ids.h"
#include "support/check.h"
#include "support/scratch.h"
#include "tour/tour.h"

#define SAMPLES SOURCE_DIR "/tests/samples/"
#define NAMES "name: \"" LONG_NAME "\"\nauthor: \"" LONG_NAME "\"\ntext: \"" LONG_NAME "\"\n"
// It wins untouched, at once.
#define GIFT                                                                                                           \
    "format: 2\n" NAMES "tiles: XX\ntee: {at: [4, 2], velocity: [2, 0]}\ncup: {at: [5.5, 2]}\ncoins: [[4.7, 2]]\n"     \
    "beacons: [{at: [4.7, 2]}]\nblobs: [{kind: grazer, at: [1, 1]}]\nsolution: []\n"
#define DASH                                                                                                           \
    "format: 2\n" NAMES "tiles: XXX\ntee: {at: [2, 2]}\ncup: {at: [6, 2]}\nrails: true\nbeacons: [{at: [4, 2]}]\n"     \
    "rush: {gold: 9, route: [[2, 2], [4, 2], [6, 2]]}\n"

static Path write_level(Game *game, const char *name, const char *text) {
    return scratch_write(folders_player(&game->folders, "levels").text, name, text);
}

static Path write_course(Game *game) {
    write_level(game, "cup/1.yaml", GIFT);
    write_level(game, "cup/2.yaml", GIFT "budget: 50\n");
    return path_folder(write_level(game, "cup/course.yaml", "format: 1\n" NAMES "holes: [1.yaml, 2.yaml]\n").text);
}

static void see_tabs(const char *screen, int count) {
    for (int tab = 1; tab <= count; tab++) {
        tour_stop(screen, phrase("tab %d", tab));
        tour_press(ACTION_NEXT_TAB);
    }
}

static void see_dialog(const char *screen, const char *button) {
    tour_click(button);
    tour_stop(screen, button);
    tour_press(ACTION_BACK);
}

static void win(void) {
    tour_press(ACTION_RELEASE);
    tour_wait_for("Try for better");
    tour_let_pass(1.5);
}

// Stars and medals on each hole of a chapter.
static void win_chapter(Game *game, int chapter) {
    for (int i = 0; i < game->campaign.chapters[chapter].hole_count; i++) {
        Record *record = progress_change(&game->progress, game->campaign.chapters[chapter].holes[i].id);
        *record = (Record){record->id, .stars = 3, .score = 12345, .spent = 123.4, .medals = 7, .tier = 1 + i % 3};
    }
}

static void fill_table(Game *game, const char *table) {
    for (int i = 0; i < TABLE_SIZE - 1; i++)
        scores_add(&game->scores, table, (HighScore){PLAYER_NAME, 999990 + i, 123, (uint64_t)i + 1, ""});
}

static void visit_title(Game *game) {
    tour_stop("title", "new");
    game->routes->any_file(game, SAMPLES "no such file.yaml");
    tour_stop("title", "a report");
}

static void visit_options(Game *game) {
    game->routes->options(game);
    see_tabs("settings", 5);
}

static void visit_credits(Game *game) {
    game->routes->credits(game);
    tour_stop("credits", "all");
}

static void visit_controls(Game *game) {
    game->routes->controls(game, GROUPS_PUZZLE);
    see_tabs("controls", 7);
    tour_click("Space");
    tour_stop("controls", "waiting for a key");
    tour_let_pass(6);
}

static void visit_pause(Game *game) {
    game->routes->puzzle_file(game, write_level(game, "gift.yaml", GIFT).text, (PuzzleOptions){0});
    win();
    tour_click("Try for better");
    tour_press(ACTION_PAUSE);
    tour_stop("pause", "with every item");
}

static void visit_map(Game *game) {
    game->routes->map(game);
    tour_wait_for_thumbnails();
    tour_stop("map", "new");
    for (int chapter = 1; chapter < CHAPTER_COUNT; chapter++) {
        tour_click(game->campaign.chapters[chapter].title);
        tour_wait_for_thumbnails();
        tour_stop("map", game->campaign.chapters[chapter].name);
    }
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        win_chapter(game, chapter);
        tour_start_again();
        game->routes->map(game);
        while (occasion_due(&game->campaign, &game->progress).kind != OCCASION_NONE) {
            tour_let_pass(2.5);
            tour_stop("celebration", game->campaign.chapters[chapter].name);
            if (occasion_due(&game->campaign, &game->progress).kind != OCCASION_NONE)
                tour_click("Continue");
        }
    }
    tour_click("Continue");
    tour_wait_for_thumbnails();
    tour_stop("map", "all won");
    tour_click("Scorecard");
    tour_stop("scorecard", "of a world");
}

static void visit_styles(Game *game) {
    game->routes->styles(game);
    tour_stop("styles", "all won");
}

static void open_hole(Game *game, const Hole *hole) {
    PuzzleOptions options = {.hole = hole, .id = hole->id, .next = screen_play_title_tune};
    Error error;
    assert_true(level_load(hole->path, &options.level, NULL, &error));
    tour_start_again();
    game->options.mode = GAME_PLAYED; // so that new things are introduced
    game->routes->puzzle(game, options);
    game->options.mode = GAME_OFFSCREEN;
    tour_let_pass(3); // the camera flies in
}

static void visit_puzzle(Game *game) {
    for (int i = 0; i < game->campaign.hole_count; i++) {
        const Hole *hole = &game->campaign.holes[i];
        open_hole(game, hole);
        tour_press(ACTION_HINT);
        tour_stop("course", hole->id + strcspn(hole->id, "/") + 1);
        while (tour_sees("Next") || tour_sees("Got it")) {
            tour_click(tour_sees("Next") ? "Next" : "Got it");
            tour_stop("course", "a new thing");
        }
    }
    open_hole(game, &game->campaign.holes[0]);
    for (int i = 0; i < 3; i++) {
        tour_press(ACTION_HINT);
        tour_let_pass(2);
        tour_stop("course", "a hint");
    }
    tour_press(ACTION_RELEASE);
    tour_let_pass(1);
    tour_stop("course", "rolling");
}

static void visit_puzzle_file(Game *game) {
    Path path = write_level(game, "gift.yaml", GIFT);
    game->routes->puzzle_file(game, path.text, (PuzzleOptions){.next = screen_play_title_tune});
    tour_stop("course", "with long names");
    win();
    tour_stop("course", "won");
    tour_click("Try for better");
    tour_press(ACTION_PICK_RIGHT);
    tour_press(ACTION_RAISE);
    tour_stop("course", "a knob is moved");
    win();
    tour_stop("course", "won again");
    tour_click("Try for better");
    write_level(game, "gift.yaml", GIFT "wals: []\n");
    tour_let_pass(1.5);
    tour_stop("course", "its file is broken");
}

static void visit_endless(Game *game) {
    game->routes->endless(game);
    tour_stop("endless", "new");
    tour_start_again();
    fill_table(game, ENDLESS_TABLE);
    endless_start(&game->progress, 1);
    game->progress.run = (EndlessRun){1, 123, 1.5, 123456};
    game->routes->endless(game);
    tour_stop("endless", "in a run");
    tour_click("Continue the run");
    tour_let_pass(1);
    tour_stop("endless run", "short of budget");
    tour_press(ACTION_BACK);
    game->progress.run.budget = 123.4;
    tour_click("Continue the run");
    tour_let_pass(1);
    tour_stop("endless run", "choosing");
    tour_click("End the run");
    tour_stop("endless run", "ending");
    tour_click("End it");
    tour_stop("endless run", "asking a name");
}

static void visit_daily(Game *game) {
    for (int day = day_today() - 11; day <= day_today(); day++) {
        Record *record = progress_change(&game->progress, daily_id(day).text);
        *record = (Record){record->id, .stars = 3, .tier = 2, .tries = 12 + day % 12};
    }
    game->routes->daily(game);
    tour_let_pass(0.5);
    tour_stop("daily", "won");
    endless_start(&game->progress, 1);
    tour_press(ACTION_BACK);
    tour_stop("title", "with badges");
}

static void visit_my_levels(Game *game) {
    scratch_remove(folders_player(&game->folders, "levels").text);
    game->routes->my_levels(game, "");
    tour_stop("my levels", "empty");
    Path course = write_course(game);
    write_level(game, "broken.yaml", "tiles: XX\nwals: []\n");
    write_level(game, "gift.yaml", GIFT);
    tour_wait_for("Edit");
    tour_let_pass(1);
    tour_wait_for_thumbnails();
    tour_stop("my levels", "full");
    see_dialog("my levels", "Bin");
    tour_click("New course");
    tour_stop("my levels", "a new course");

    tour_start_again();
    game->routes->my_levels(game, course.text);
    tour_click("Play the course");
    win();
    tour_click("Leave");
    tour_stop("scorecard", "midway");
    tour_click("Play hole 2");
    win();
    tour_click("Done");
    tour_stop("scorecard", "complete");
    tour_click("Done");
    tour_let_pass(1);
    tour_stop("my levels", "a course");
    see_dialog("my levels", "Add a hole");
    see_dialog("my levels", "More");
    tour_click("More");
    see_dialog("my levels", "Move to…");
    tour_click("More");
    see_dialog("my levels", "Change its number");
    tour_click("Pack to send");
    tour_wait_for("Done");
    tour_stop("my levels", "packed");
}

static void visit_code(Game *game) {
    Text code = scratch_read(SAMPLES "2", "challenge.txt");
    assert_true(game->routes->code(game, code.bytes));
    text_free(&code);
    tour_wait_for("Roll");
    tour_stop("course", "a challenge");
}

static void visit_paste(Game *game) {
    game->routes->puzzle_file(game, write_level(game, "gift.yaml", GIFT).text, (PuzzleOptions){0});
    win();
    tour_click("Challenge a friend");
    game->routes->paste(game, NULL);
    tour_wait_for("Keep the hole");
    tour_stop("challenge", "won");
}

static void visit_arcade(Game *game) {
    fill_table(game, scores_arcade_table(RULES_VERSION, false).text);
    game->routes->arcade(game, 3);
    tour_stop("arcade", "ready");
    tour_bot_plays = true;
    tour_press(ACTION_LEAN_UP);
    tour_wait_for("Next wave");
    tour_stop("arcade", "between waves");
    tour_bot_plays = false;
    tour_click("Next wave");
    tour_press(ACTION_LEAN_UP);
    tour_let_pass(1);
    tour_stop("arcade", "playing");
    tour_wait_for("Enter your name");
    tour_stop("arcade", "a high score");
    tour_click("Skip");
    tour_stop("arcade", "over");
}

static void visit_brawl(Game *game) {
    game->routes->brawl(game, 1);
    tour_stop("brawl lobby", "all bots");
}

static void visit_brawl_round(Game *game) {
    game->routes->brawl_round(game, (BrawlOptions){{.seed = 1, .players = MAX_PLAYERS},
                                                   {{.kind = SEAT_MOUSE},
                                                    {SEAT_DEVICE, CONTROLLER_LEFT_KEYS},
                                                    {SEAT_DEVICE, CONTROLLER_FIRST_GAMEPAD},
                                                    {.kind = SEAT_TOUGH_BOT}}});
    tour_stop("brawl", "a gamepad is unplugged");
    tour_click("Let a bot play");
    tour_stop("brawl", "counting down");
    tour_wait_for("Rematch");
    tour_stop("brawl", "podium");
}

static void visit_rush_courses(Game *game) {
    game->routes->rush_courses(game);
    tour_let_pass(1);
    tour_stop("rush courses", "new");
    Path folder = path_format("%s/levels/rush", game->folders.data.text);
    Listing courses = folder_list(folder.text);
    for (int i = 0; i < courses.count; i++) {
        PuzzleOptions options = {.id = SHIPPED_RUSH_PREFIX "any"};
        Error error;
        assert_true(level_load(path_format("%s/%s", folder.text, courses.names[i]).text, &options.level, NULL, &error));
        tour_start_again();
        game->routes->rush(game, options);
        tour_stop("rush", courses.names[i]);
    }
    listing_free(&courses);
}

static void visit_rush(Game *game) {
    game->routes->puzzle_file(game, write_level(game, "dash.yaml", DASH).text,
                              (PuzzleOptions){.next = screen_play_title_tune});
    tour_stop("rush", "ready");
    tour_bot_plays = true;
    tour_press(ACTION_LEAN_UP);
    tour_stop("rush", "counting down");
    tour_wait_for("Leave");
    tour_bot_plays = false;
    tour_stop("rush", "finished");
}

static void visit_high_scores(Game *game) {
    game->routes->high_scores(game, false);
    tour_stop("high scores", "full");
}

static Replay sample_replay(void) {
    Replay replay;
    Error error;
    assert_true(replay_load(SAMPLES "2/puzzle.replay", &replay, &error));
    return replay;
}

static void visit_replay_viewer(Game *game) {
    game->routes->replay_viewer(game, sample_replay(), LONG_NAME);
    tour_stop("replay", "a puzzle");
}

static void visit_replay_file(Game *game) {
    static const char *const MODES[] = {"arcade", "brawl", "rush"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        tour_start_again();
        assert_true(game->routes->replay_file(game, path_format(SAMPLES "2/%s.replay", MODES[i]).text));
        tour_stop("replay", MODES[i]);
    }
}

static void visit_clip(Game *game) {
    Replay replay = sample_replay();
    game->routes->clip(game, &replay, replay.ticks);
    tour_stop("clip", "working");
    tour_start_again();
    replay_free(&replay);
}

static void visit_party(Game *game) {
    game->routes->party(game);
    tour_stop("party", "two players");
}

static void visit_party_on_course(Game *game) {
    Settings *settings = &game->settings;
    settings->party_players = COUNT_OF(settings->party_names);
    for (int i = 0; i < settings->party_players; i++)
        utf8_copy(settings->party_names[i], sizeof *settings->party_names, PLAYER_NAME);
    assert_true(game->routes->party_on_course(game, write_course(game).text));
    tour_stop("party", "full");
    tour_click("Start");
    tour_stop("party round", "a call");
    tour_click("Ready");
    tour_stop("course", "a turn");
    win();
    tour_stop("course", "a turn is won");
    tour_click("End my turn");
    for (int i = 1; i < settings->party_players; i++)
        tour_click("Pass");
    tour_wait_for("Watch again");
    tour_stop("party reveal", "rolling");
    tour_let_pass(3);
    tour_stop("party reveal", "ended");
    tour_click("Scorecard");
    tour_stop("party round", "scores");
    tour_click("Next hole");
    for (int i = 0; i < settings->party_players; i++)
        tour_click("Pass");
    tour_click("Scorecard");
    tour_stop("party round", "podium");
}

static void visit_editor(Game *game) {
    Toolbox toolbox;
    toolbox_fill(&toolbox);
    assert_true(game->routes->editor(game, NULL));
    tour_let_pass(0.5);
    for (int i = 0; i < toolbox.count; i++) {
        const Tool *tool = &toolbox.tools[i];
        if (tool->gesture == GESTURE_PLACE) // so that its inspector shows
            tour_drag((Spot){0.42, 0.5}, (Spot){0.47, 0.52});
        tour_stop("editor", tool->name);
        if (tool->gesture == GESTURE_PLACE)
            tour_press(ACTION_UNDO);
        tour_press(ACTION_NEXT_TOOL);
    }
    tour_press(ACTION_SELECT_ALL);
    tour_stop("editor", "all is selected");
    tour_click("Solve");
    tour_stop("editor", "solving");
    tour_let_pass(15);
    tour_click("Stop");
    tour_wait_for("Use these");
    tour_stop("editor", "solved");
    tour_click("Use these");
    tour_let_pass(1);
    tour_stop("editor", "proved");
    see_dialog("editor", "Save");
}

static void visit_edit_file(Game *game) {
    assert_true(game->routes->edit_file(game, write_level(game, "dash.yaml", DASH).text));
    tour_click("Hole");
    tour_stop("editor", "the hole");
    tour_click("Rules");
    tour_stop("editor", "the rules");
    see_dialog("editor", "More");
    tour_click("Solve");
    tour_wait_for("Use it");
    tour_stop("editor", "a gold time");
    tour_click("Keep mine");
    tour_click("Erase");
    tour_click("Coin");
    tour_drag((Spot){0.45, 0.5}, (Spot){0.45, 0.5});
    see_dialog("editor", "Back");
    write_level(game, "dash.yaml", DASH "# changed\n");
    see_dialog("editor", "Save");
}

static void visit_lab(Game *game) {
    assert_true(game->routes->lab(game, NULL, NULL));
    tour_stop("lab", "new");
    tour_click("Limb");
    tour_stop("lab", "a ball");
    tour_click("Looks");
    tour_click("Own colour");
    tour_stop("lab", "looks");
    tour_click("Cubes");
    tour_stop("lab", "cubes");
    tour_click("Breed");
    tour_stop("breeding", "new");
}

static void visit_saved_bodies(Game *game) {
    game->routes->saved_bodies(game, (BodyTaker){0});
    tour_stop("saved bodies", "none");
    tour_start_again();
    Path folder = folders_player(&game->folders, "blobs");
    scratch_write(folder.text, "named.yaml", "name: \"" PLAYER_NAME "\"\nballs: [{at: [0, 0.4, 0], radius: 0.7}]\n");
    scratch_write(folder.text, "broken.yaml", "balls: 3\n");
    game->routes->saved_bodies(game, (BodyTaker){0});
    tour_stop("saved bodies", "two");
}

static void visit_any_file(Game *game) {
    assert_true(game->routes->any_file(game, SAMPLES "2/course.zip"));
    tour_stop("my levels", "a pack");
}

void tour_visit_all(void) {
#define VISIT(result, name, parameters)                                                                                \
    tour_start_again();                                                                                                \
    visit_##name(tour.game);
    EVERY_ROUTE(VISIT)
}
