#include "tour/tour.h"

#include <stdlib.h>
#include <string.h>

#include "game/interface.h"
#include "game/routes.h"
#include "game/stack.h"
#include "screens/routes.h"
#include "support/check.h"
#include "support/scratch.h"
#include "ui/parts.h"

enum { PATIENCE = 4000 }; // frames

Tour tour;

void tour_begin(void (*look)(const char *stop)) {
    tour = (Tour){.home = scratch_make(), .look = look};
    setenv("XDG_DATA_HOME", tour.home.text, true);
    setenv("XDG_CONFIG_HOME", tour.home.text, true);
    setenv("TERRAPUTT_NO_THREADS", "1", true); // so that jobs go by the tour's clock
    Error error;
    tour.game = game_create((GameOptions){GAME_OFFSCREEN, 800, 600, QUALITY_LOW, &ROUTES}, &error);
    assert_non_null(tour.game);
    assert_true(language_set("en", tour.game->folders.data.text, &error));
}

void tour_end(void) {
    game_destroy(tour.game);
    scratch_remove(tour.home.text);
}

static const Layer *top_layer(void) {
    return &tour.game->stack->layers[tour.game->stack->count - 1];
}

void tour_draw_interface(double seconds) {
    Game *game = tour.game;
    target_bind(&game->target);
    interface_draw(game, seconds);
}

static void frame(double seconds) {
    assert_true(game_frame_unseen(tour.game, seconds));
    tour_draw_interface(1); // so that all that eases has arrived
}

static void finish_fade(void) {
    while (tour.game->stack->change_count > 0 || tour.game->stack->darkness > 0)
        frame(0.14);
}

void tour_start_again(void) {
    Game *game = tour.game;
    stack_clear(game);
    game->report_count = 0;
    game->ui->toast_left = 0;
    game->routes->title(game);
    stack_advance(game, 0);
}

void tour_let_pass(double seconds) {
    for (int i = 0; i < 4 * seconds; i++)
        frame(0.25);
}

void tour_wait_for_thumbnails(void) {
    finish_fade();
    for (int i = 0; i < 12; i++) {
        assert_true(game_frame(tour.game, 0.1));
        tour.game->frames++; // as showing it would; the thumbnail longest unseen gives way
    }
}

static const Widget *find_widget(const char *name) {
    const Ui *ui = tour.game->ui;
    for (const Widget *widget = ui->widgets; widget < ui->widgets + ui->widget_count; widget++)
        if (strcmp(widget->name, name) == 0)
            return widget;
    return NULL;
}

static const Widget *wait_for(const char *name) {
    finish_fade();
    frame(0.02);
    for (int waited = 0; !find_widget(name); waited++) {
        if (waited == PATIENCE) {
            Text widgets = {0};
            ui_describe(tour.game->ui, &widgets);
            fail_msg("%s has no widget '%s', only%s", top_layer()->screen->name, name, text_string(&widgets));
        }
        frame(0.25);
    }
    return find_widget(name);
}

void tour_wait_for(const char *widget) {
    wait_for(widget);
}

bool tour_sees(const char *widget) {
    return find_widget(widget) != NULL;
}

void tour_press(Action action) {
    finish_fade();
    for (int held = 1; held >= 0; held--) {
        input_feed(&tour.game->input, action, held);
        frame(0.02);
    }
}

static void point(Spot pixels, bool is_held) {
    input_feed_pointer(&tour.game->input, pixels, is_held);
    frame(0.02);
}

void tour_click(const char *widget) {
    Spot middle = rect_middle(wait_for(widget)->rect);
    double scale = canvas_pixels_per_unit(tour.game->canvas);
    for (int held = 1; held >= 0; held--)
        point((Spot){middle.x * scale, middle.y * scale}, held);
    point((Spot){0, 0}, false);
}

void tour_drag(Spot from, Spot to) {
    const Target *window = &tour.game->target;
    for (int step = 0; step < 4; step++) {
        Spot at = step < 2 ? from : to;
        point((Spot){at.x * window->width, at.y * window->height}, step == 1 || step == 2);
    }
}

void tour_stop(const char *screen, const char *state) {
    Path stop = path_format("%s, %s", screen, state); // before a frame ends the life of a phrase
    finish_fade();
    assert_true(game_frame(tour.game, 0.25)); // with its scene, by which some texts are placed
    assert_string_equal(top_layer()->screen->name, screen);
    tour.look(stop.text);
    tour_draw_interface(1);
    tour.game->ui->toast_left = 0;
}
