// On every screen, on a phone both ways up: each widget has a finger's room to itself, and no text is cut short.
#include <string.h>

#include "render/canvas/canvas_parts.h"
#include "render/gl/gl.h"
#include "support/check.h"
#include "tour/tour.h"
#include "ui/parts.h"

enum { SHORT_SIDE = 390, LONG_SIDE = 844 };

static Text faults;
static Path place; // the stop and the size

static void note_fault(const char *fault) {
    if (!strstr(text_string(&faults), fault))
        text_print(&faults, "%s: %s\n", place.text, fault);
}

static void check_line(DrawnLine line) {
    if (line.is_cut && !strstr(line.text, PLAYER_NAME))
        note_fault(phrase("cut short: %s", line.text));
}

// Ten keys stand side by side, as on the phone's own keyboard, so only the keyboard's rows are a finger apart.
static bool are_keys_of_one_row(const Ui *ui, Spot a, Spot b) {
    return ui_is_typing(ui) && fabs(a.y - b.y) < 1;
}

static void check_widgets(const Ui *ui) {
    double scale = canvas_pixels_per_unit(ui->canvas);
    for (const Widget *one = ui->widgets; one < ui->widgets + ui->widget_count; one++) {
        for (const Widget *other = ui->widgets; other < one; other++) {
            Spot a = rect_middle(one->rect), b = rect_middle(other->rect);
            double apart = scale * greater(fabs(a.x - b.x), fabs(a.y - b.y));
            if (apart < UI_FINGER_POINTS && !one->is_out_of_view && !other->is_out_of_view &&
                !are_keys_of_one_row(ui, a, b))
                note_fault(phrase("'%s' is %.1f points from '%s'", one->name, apart, other->name));
        }
    }
}

static void look_at_size(const char *stop, int width, int height) {
    Game *game = tour.game;
    place = path_format("%s, at %dx%d", stop, width, height);
    game->target.width = width;
    game->target.height = height;
    game->input.fingers.screen = (Spot){width, height};
    for (int frame = 0; frame < 3; frame++) { // a screen may ask for more room than the first frame gives
        canvas_resize(game->canvas, width, height, 1);
        ui_fit(game->ui, width, height, 1);
        game->canvas->watch_line = frame == 2 ? check_line : NULL;
        tour_draw_interface(1);
    }
    game->canvas->watch_line = NULL;
    check_widgets(game->ui);
}

static void look(const char *stop) {
    Game *game = tour.game;
    Target usual = game->target;
    input_forget(&game->input);
    game->input.by_touch = true;
    look_at_size(stop, SHORT_SIDE, LONG_SIDE);
    look_at_size(stop, LONG_SIDE, SHORT_SIDE);
    game->input.by_touch = false;
    game->target = usual;
    canvas_resize(game->canvas, usual.width, usual.height, 1);
}

static int start_game(void **state) {
    (void)state;
    tour_begin(look);
    glEnable(GL_RASTERIZER_DISCARD); // painting is what takes the time
    return 0;
}

static int end_game(void **state) {
    (void)state;
    tour_end();
    text_free(&faults);
    return 0;
}

TEST(every_screen_suits_fingers) {
    tour_visit_all();
    fputs(text_string(&faults), stderr);
    assert_int_equal(faults.length, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_screen_suits_fingers)};
    return cmocka_run_group_tests(tests, start_game, end_game);
}
