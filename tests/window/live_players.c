// Plays whole games in the real window, faster than the clock, with virtual gamepads and keys. test_brawl.py and
// test_arcade.py give it a display, name one of its tests, and read its journal.
#include "replay/playback.h"
#include "replay/store.h"
#include "screens/routes.h"
#include "support/check.h"
#include "view/live/replay_files.h"

enum { HUMANS = 3, ARCADE_SEED = 3, QUARTERS = 4 };
#define FRAME_TIME (1.0 / QUARTERS)

static Game *game;

// Drawing is what takes the time, so only the last frame is drawn.
static void let_pass(double seconds) {
    for (int i = 1; i < seconds * QUARTERS; i++)
        assert_true(game_frame_unseen(game, FRAME_TIME));
    assert_true(game_frame(game, FRAME_TIME));
    game_present(game);
}

static SDL_Joystick *plug_in(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    let_pass(FRAME_TIME);
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad))
        index++;
    SDL_JoystickClose(pad);
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
}

static void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        let_pass(FRAME_TIME);
    }
}

static void push_key(SDL_Scancode place, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)}}});
}

static void set_key(SDL_Scancode place, bool down) {
    push_key(place, down);
    let_pass(FRAME_TIME);
}

// Each device was only ever pushed one way, so any other lean in a player's record came from another's.
static void check_that_each_steered_only_their_own_ball(void) {
    static const Steer PUSHES[HUMANS] = {{.lean_x = FULL_LEAN}, {.lean_x = -FULL_LEAN}, {.lean_z = -FULL_LEAN}};
    Replay replay;
    Error error;
    assert_true(replay_load(kept_replay_path(game, "last-brawl").text, &replay, &error));
    assert_int_equal(replay.players, MAX_PLAYERS);
    assert_int_equal(replay.ticks, ticks_in(brawl_rules_of(RULES_VERSION)->round_time));
    for (int player = 0; player < HUMANS; player++) {
        for (int i = player; i < replay.steer_count; i += MAX_PLAYERS)
            if (!steer_is_idle(replay.steers[i]))
                assert_memory_equal(&replay.steers[i], &PUSHES[player], sizeof(Steer));
        assert_memory_equal(&replay.steers[replay.steer_count - MAX_PLAYERS + player], &PUSHES[player], sizeof(Steer));
    }
    replay_free(&replay);
}

TEST(three_players_and_a_bot_play_a_round) {
    game->routes->brawl(game, 1);
    let_pass(1);
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    tap_button(first, SDL_CONTROLLER_BUTTON_A);
    tap_button(second, SDL_CONTROLLER_BUTTON_A);
    set_key(SDL_SCANCODE_SPACE, true);
    set_key(SDL_SCANCODE_SPACE, false);
    tap_button(first, SDL_CONTROLLER_BUTTON_A);
    let_pass(5);

    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    set_key(SDL_SCANCODE_W, true);
    set_key(SDL_SCANCODE_DOWN, true); // which is no player's
    let_pass(5);
    set_key(SDL_SCANCODE_W, false);
    set_key(SDL_SCANCODE_DOWN, false);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, 0);

    unplug(first);
    let_pass(100); // longer than a round, which must wait
    first = plug_in();
    let_pass(3);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    set_key(SDL_SCANCODE_W, true);
    let_pass(90);
    check_that_each_steered_only_their_own_ball();

    tap_button(second, SDL_CONTROLLER_BUTTON_Y);
    unplug(first);
    unplug(second);
}

static void tap_key(SDL_Scancode place) {
    set_key(place, true);
    set_key(place, false);
}

static void type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    utf8_copy(event.text.text, sizeof event.text.text, text);
    SDL_PushEvent(&event);
}

TEST(arcade_bends_the_ground_in_the_frame_in_which_a_key_goes_down) {
    game->routes->arcade(game, ARCADE_SEED);
    let_pass(1);
    push_key(SDL_SCANCODE_W, true);
    assert_true(game_frame(game, 1.0 / 60));
    game_pop(game);
    game->routes->high_scores(game, false);
    set_key(SDL_SCANCODE_W, false);
    let_pass(1);

    Replay replay;
    Error error;
    assert_true(replay_load(kept_replay_path(game, "last-arcade").text, &replay, &error));
    assert_between(replay.ticks, 1, TICKS_PER_STEER);
    Playback playback = playback_start(&replay);
    assert_true(playback_tick(&playback));
    assert_true(ground_spent(&playback.attempt->ground) > 0);
    playback_free(&playback);
    replay_free(&replay);
}

TEST(arcade_names_a_high_score_and_held_keys_type_nothing) {
    game->routes->arcade(game, ARCADE_SEED);
    let_pass(1);
    set_key(SDL_SCANCODE_W, true);
    while (game_base_groups(game) != GROUP_MENU)
        assert_true(game_frame_unseen(game, FRAME_TIME));
    for (int frame = 0; frame < 2 * QUARTERS; frame++) {
        type("w"); // as the held key repeats
        let_pass(FRAME_TIME);
    }
    set_key(SDL_SCANCODE_W, false);
    tap_key(SDL_SCANCODE_RETURN);
    type("Zoë");
    let_pass(FRAME_TIME);
    tap_key(SDL_SCANCODE_RETURN);

    ScoreTable table = scores_table(&game->scores, scores_arcade_table(RULES_VERSION, false).text);
    assert_int_equal(table.count, 1);
    assert_string_equal(table.entries[0].name, "Zoë");
}

int main(int count, char **words) {
    cmocka_set_test_filter(count > 1 ? words[1] : NULL);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error;
    game = game_create(
        (GameOptions){.mode = GAME_PLAYED, .width = 640, .height = 480, .quality = QUALITY_LOW, .routes = &ROUTES},
        &error);
    if (!game) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(three_players_and_a_bot_play_a_round),
                                       cmocka_unit_test(arcade_bends_the_ground_in_the_frame_in_which_a_key_goes_down),
                                       cmocka_unit_test(arcade_names_a_high_score_and_held_keys_type_nothing)};
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    game_destroy(game);
    return failures;
}
