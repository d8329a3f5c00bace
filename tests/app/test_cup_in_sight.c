// Nothing hides the cup, and nothing said there is untrue.
#include <stdlib.h>
#include <string.h>

#include "game/stack.h"
#include "screens/puzzle/puzzle.h"
#include "screens/routes.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

enum { WIDTH = 160, HEIGHT = 120 };

#define SHUT "tiles: XX\ntee: {at: [1, 2]}\ncup: {at: [6, 2]}\nbeacons: [{at: [2, 2]}]\n"
#define FAST "tiles: XX\ntee: {at: [4, 2], velocity: [4.5, 0]}\ncup: {at: [6, 2]}\n"

static const Vec3 CUP = {6, 0, 2};
static Game *game;
static Path home;

static int start_game(void **state) {
    (void)state;
    home = scratch_make();
    setenv("XDG_DATA_HOME", home.text, true);
    setenv("XDG_CONFIG_HOME", home.text, true);
    Error error;
    game = game_create((GameOptions){GAME_OFFSCREEN, WIDTH, HEIGHT, QUALITY_LOW, &ROUTES}, &error);
    assert_non_null(game);
    canvas_resize(game->canvas, WIDTH, HEIGHT, 1);
    return 0;
}

static int end_game(void **state) {
    (void)state;
    game_destroy(game);
    scratch_remove(home.text);
    return 0;
}

static Camera camera_on_cup(double pitch) {
    return (Camera){.target = CUP, .pitch = pitch, .distance = 3, .width = WIDTH, .height = HEIGHT};
}

// The padlock bobs, so whatever it covers changes with the time.
TEST(the_padlock_covers_none_of_the_cup_from_any_height) {
    static unsigned char pictures[2][HEIGHT][WIDTH][3];
    Setup *setup = setup_of(SHUT);
    for (int step = 0; step < 4; step++) {
        Camera camera = camera_on_cup(0.55 + 0.3 * step);
        for (int i = 0; i < 2; i++) {
            Moment moment = moment_of(setup->attempt);
            moment.time = (0.25 + 0.5 * i) * PI;
            scene_draw(game->scene, &game->target, &camera, &moment);
            target_read(&game->target, pictures[i][0][0]);
        }
        assert_memory_not_equal(pictures[0], pictures[1], sizeof *pictures);
        for (int north = -3; north <= 3; north++) {
            Spot spot;
            assert_true(camera_project(&camera, vec3_add(CUP, (Vec3){0, 0, 0.1 * north}), &spot));
            int row = HEIGHT - 1 - (int)spot.y, first = (int)spot.x - 6;
            assert_memory_equal(pictures[0][row][first], pictures[1][row][first], 12 * sizeof ***pictures);
        }
    }
    setup_free(setup);
}

TEST(a_label_keeps_off_a_cup_that_is_near) {
    static Labels labels;
    Setup *setup = setup_of(SHUT);
    Camera camera = camera_on_cup(1.4);
    camera.distance = 8;
    labels = (Labels){.game = game, .camera = &camera, .room = canvas_bounds(game->canvas)};
    labels_keep_cups_clear(&labels, setup->attempt);
    labels_add(&labels, (Label){.kind = "goal", .at = CUP, .text = "1", .colour = UI_GREEN});
    Rect plate = labels.kept_clear[labels.kept_count - 1].rect;
    Spot cup = rect_middle(labels.room);
    double gap =
        hypot(clamp(cup.x, plate.x, plate.x + plate.w) - cup.x, clamp(cup.y, plate.y, plate.y + plate.h) - cup.y);
    assert_true(gap * canvas_pixels_per_unit(game->canvas) > CUP_RADIUS * camera_scale_at(&camera, CUP));
    setup_free(setup);
}

static bool says_too_fast(const char *level, Outcome outcome) {
    stack_clear(game);
    puzzle_open(game, (PuzzleOptions){.level = level_of(level)});
    for (int i = 0; i < 10; i++)
        assert_true(game_frame_unseen(game, 0.1));
    Puzzle *puzzle = stack_base(game->stack)->self;
    puzzle_release(puzzle);
    while (puzzle->attempt->state.outcome == OUTCOME_NONE)
        assert_true(game_frame_unseen(game, 0.1));
    assert_int_equal(puzzle->attempt->state.outcome, outcome);
    assert_int_equal(puzzle->roll.trail->marks[0].event.type, EVENT_SKIP);
    return strcmp(puzzle->view.floaters[0].text, "Too fast!") == 0;
}

TEST(a_ball_that_skips_the_cup_is_too_fast_only_if_it_loses) {
    assert_true(says_too_fast(FAST, OUTCOME_FELL));
    assert_false(says_too_fast(FAST "rails: true\n", OUTCOME_HOLED));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_padlock_covers_none_of_the_cup_from_any_height),
        cmocka_unit_test(a_label_keeps_off_a_cup_that_is_near),
        cmocka_unit_test(a_ball_that_skips_the_cup_is_too_fast_only_if_it_loses),
    };
    return cmocka_run_group_tests(tests, start_game, end_game);
}
