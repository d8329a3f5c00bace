// The endless course and the hole of the day: a short wait while a hole is made, then the hole.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "campaign/generated_hole.h"
#include "platform/job.h"
#include "platform/language.h"
#include "screens/routes.h"
#include "view/backdrop.h"

typedef struct Order {
    char id[32], caption[96]; // the id is also the seed, so that everyone gets the same holes
    bool is_endless;
    Level level;
    Job *job;
} Order;

static void make_hole(Job *job, void *data) {
    (void)job;
    Order *order = data;
    order->level = generated_hole_make(order->id);
}

static void go_on(Game *game, void *owner) {
    (void)owner;
    endless_open(game);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Order *order = self;
    if (!job_is_done(order->job))
        return;
    game_pop(game);
    puzzle_open(game, (PuzzleOptions){.level = order->level,
                                      .id = order->id,
                                      .caption = order->caption,
                                      .flies = true,
                                      .next = order->is_endless ? go_on : NULL});
    order->level = (Level){0};
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_AURORA);
}

static void draw_ui(Game *game, void *self) {
    Rect middle = rect_centred(ui_screen(game->ui), 700, 140);
    ui_text(game->ui, rect_cut_top(&middle, 44, 0), text_centred(TEXT_TITLE), ((Order *)self)->caption);
    ui_text(game->ui, rect_cut_top(&middle, 30, 10), text_centred(TEXT_CAPTION),
            tr("Shaping a hole, and proving that it can be won…"));
    ui_spinner(game->ui, rect_middle(middle), 16);
}

static void close_order(Game *game, void *self) {
    (void)game;
    Order *order = self;
    job_end(order->job);
    level_free(&order->level);
    free(order);
}

static const Screen SCREEN = {
    .name = "generating", .update = update, .draw = draw, .draw_ui = draw_ui, .close = close_order};

static void place_order(Game *game, const Order *wanted) {
    Order *order = memory_copy(wanted, 1, sizeof *wanted);
    order->job = job_start(make_hole, order);
    game_push(game, &SCREEN, order);
}

void endless_open(Game *game) {
    Order order = {.is_endless = true};
    int number = 0;
    const Record *record;
    do {
        snprintf(order.id, sizeof order.id, "endless/%d", ++number);
        record = progress_find(&game->progress, order.id);
    } while (record && record->stars > 0);
    snprintf(order.caption, sizeof order.caption, "%s · %d", tr("Endless"), number);
    place_order(game, &order);
}

void daily_open(Game *game) {
    Order order = {0};
    strftime(order.id, sizeof order.id, "daily/%Y-%m-%d", localtime(&(time_t){time(NULL)}));
    snprintf(order.caption, sizeof order.caption, "%s · %s", tr("Daily hole"), path_name(order.id));
    place_order(game, &order);
}
