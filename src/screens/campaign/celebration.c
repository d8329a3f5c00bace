#include "screens/campaign/celebration.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "campaign/awards.h"
#include "game/journal.h"
#include "level/read.h"
#include "screens/campaign/emblems.h"
#include "screens/campaign/play_hole.h"
#include "screens/routes.h"
#include "view/attempt/attempt_view.h"
#include "view/attempt/orbit_camera.h"
#include "view/menus/backdrop.h"

#define TOUR_TIME 5.0 // seconds in each world, at the end of the game

typedef struct Celebration {
    Occasion occasion;
    const Hole *then;
    double age;
    bool is_leaving;

    int shown_chapter; // an island of it turns behind the words
    Level level;
    Playfield *playfield;
    Attempt *attempt; // NULL if the level could not be read
    AttemptView view;
    Camera camera;
} Celebration;

static void drop_island(Celebration *event) {
    if (!event->attempt)
        return;
    attempt_destroy(event->attempt);
    playfield_destroy(event->playfield);
    level_free(&event->level);
    event->attempt = NULL;
}

// An opening shows the set piece that is to come, and the others the boss's hole.
static void show_island(Game *game, Celebration *event, int index) {
    const Chapter *chapter = &game->campaign.chapters[index];
    int from_end = event->occasion.kind == OCCASION_FINALE ? 1 : 2;
    drop_island(event);
    event->shown_chapter = index;
    Error error;
    if (chapter->hole_count < from_end ||
        !level_load(chapter->holes[chapter->hole_count - from_end].path, &event->level, NULL, &error))
        return;
    event->playfield = playfield_create(&event->level, rules_of(RULES_VERSION));
    event->attempt = attempt_create(event->playfield);
    attempt_view_show(&event->view, event->attempt);
}

static void update(Game *game, void *self, double seconds) {
    Celebration *event = self;
    event->age += seconds;
    int chapter = event->occasion.chapter;
    if (event->occasion.kind == OCCASION_ENDING)
        chapter = CHAPTER_TUTORIAL + 1 + (int)(event->age / TOUR_TIME) % WORLD_COUNT;
    if (chapter != event->shown_chapter)
        show_island(game, event, chapter);
    if (!event->attempt)
        return;
    event->camera = orbit_view_of(&event->level, game->target.width, game->target.height, 0.66);
    event->camera.yaw += 0.45 * sin(0.25 * event->age - 0.8);
    event->camera.pitch = 0.5;
    event->camera.distance *= 1 + 2.5 * exp(-2 * event->age);
    event->camera.shift.y = 0.02;
    attempt_view_begin_frame(&event->view, seconds, 1);
    attempt_view_end_frame(&event->view, &event->camera);
}

static void draw(Game *game, void *self) {
    Celebration *event = self;
    if (event->attempt)
        attempt_view_draw(&event->view, &event->camera);
    else
        backdrop_draw(game, game->campaign.chapters[event->occasion.chapter].world);
}

// Each scrap's fall is a function of the time alone.
static void draw_confetti(Canvas *canvas, double age, int count, Colour colour) {
    const Colour colours[] = {colour, UI_GOLD, UI_INK, colour, UI_RED, UI_BLUE};
    Rect bounds = canvas_bounds(canvas);
    Random random = random_stream(1, 0);
    for (int i = 0; i < count; i++) {
        double x = random_real(&random, 0, bounds.w);
        double speed = random_real(&random, 70, 170);
        double fallen = speed * age - random_real(&random, 0, bounds.h);
        double turn = age * random_real(&random, 2, 5) + i;
        Spot from = {x + 24 * sin(0.4 * turn), fmod(fallen, bounds.h + 40) - 20};
        if (fallen > 0)
            canvas_line(canvas, from, (Spot){from.x + 8 * cos(turn), from.y + 8 * sin(1.3 * turn)}, speed / 26,
                        colours[i % COUNT_OF(colours)]);
    }
}

static void draw_heading(Game *game, const Celebration *event, Rect box) {
    Ui *ui = game->ui;
    Occasion occasion = event->occasion;
    ChapterLook look = chapter_look(&game->campaign, occasion.chapter);
    const char *above = tr("A new world opens");
    const char *title = tr(game->campaign.chapters[occasion.chapter].title);
    const char *below = tr(look.welcome);
    if (occasion.kind == OCCASION_FINALE) {
        above = tr("World complete");
        below = tr("Its boss is beaten, and the ground is yours.");
    } else if (occasion.kind == OCCASION_ENDING) {
        above = tr("The last boss is beaten");
        title = tr("The end");
        below = tr("You never hit the ball. Thank you for playing.");
    }
    double grown = smooth_step(2 * event->age - 0.6);
    ui_text(ui, rect_cut_top(&box, 32, 0), text_shadowed(text_centred(text_coloured(TEXT_HEADING, UI_GOLD))), above);
    double opacity = canvas_opacity(game->canvas, grown);
    ui_text(
        ui, rect_moved(rect_cut_top(&box, 96, 0), 0, 20 * (1 - grown)),
        text_shadowed(text_centred(text_coloured(text_sized(TEXT_TITLE, 80), colour_mix(look.colour, UI_INK, 0.3)))),
        title);
    canvas_opacity(game->canvas, smooth_step(2 * event->age - 1.8));
    ui_text(ui, rect_cut_top(&box, 30, 0), text_shadowed(text_centred(text_sized(TEXT_LABEL, 22))), below);
    canvas_opacity(game->canvas, opacity);
}

static void draw_tallies(Game *game, const Celebration *event, Rect row) {
    Campaign part = game->campaign;
    const Chapter *chapter = &game->campaign.chapters[event->occasion.chapter];
    if (event->occasion.kind == OCCASION_FINALE)
        part = (Campaign){.holes = (Hole *)chapter->holes, .hole_count = chapter->hole_count};
    const Chapter holes = {.holes = part.holes, .hole_count = part.hole_count};
    double counted = smooth_step(event->age / 2 - 0.3);
    Rect body = ui_panel(game->ui, rect_centred(row, 470, row.h));
    tally_draw(game, rect_cut_left(&body, 165, 0), ICON_FLAG,
               round_to_int(counted * chapter_wins(&holes, &game->progress)), holes.hole_count);
    tally_draw(game, rect_cut_left(&body, 185, 0), ICON_STAR,
               round_to_int(counted * chapter_stars(&holes, &game->progress)), 3 * holes.hole_count);
    tally_draw(game, body, ICON_MEDAL, round_to_int(counted * campaign_medals(&part, &game->progress)), 0);
}

static void leave(Game *game, Celebration *event, const Hole *hole) {
    if (event->is_leaving)
        return;
    event->is_leaving = true;
    game_pop(game);
    play_after_events(game, hole);
}

static void draw_buttons(Game *game, Celebration *event, Rect row) {
    Ui *ui = game->ui;
    const Hole *first = game->campaign.chapters[event->occasion.chapter].holes;
    bool offers_visit = event->occasion.kind == OCCASION_OPENING && first != event->then;
    bool offers_credits = event->occasion.kind == OCCASION_ENDING;
    int count = offers_visit || offers_credits ? 2 : 1;
    row = ui_box(row, 270 * count, row.h);
    Button onward = {.label = tr("Continue"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY, .preferred = true};
    if (ui_button_with(ui, rect_column(row, count - 1, count, 16), onward) || ui_back(ui))
        leave(game, event, event->then);
    Rect other = rect_column(row, 0, count, 16);
    if (offers_visit && ui_button_with(ui, other, (Button){.label = tr("Go there now"), .icon = ICON_FLAG}))
        leave(game, event, first);
    if (offers_credits && ui_button_with(ui, other, (Button){.label = tr("Credits")}))
        game->routes->credits(game);
}

static void draw_ui(Game *game, void *self) {
    static const int CONFETTI[] = {[OCCASION_OPENING] = 30, [OCCASION_FINALE] = 90, [OCCASION_ENDING] = 180};
    Celebration *event = self;
    Rect bounds = canvas_bounds(game->canvas);
    Rect screen = rect_inset(ui_screen(game->ui), 0, 12);
    if (event->occasion.kind == OCCASION_ENDING) {
        double to_cut = fabs(event->age - TOUR_TIME * round(event->age / TOUR_TIME));
        canvas_box(game->canvas, bounds, 0, colour_fade(UI_NIGHT, 1 - smooth_step(to_cut / 0.5)));
    }
    canvas_gradient(game->canvas, rect_cut_top(&bounds, 280, 0), 0, colour_fade(UI_NIGHT, 0.8),
                    colour_fade(UI_NIGHT, 0));
    draw_confetti(game->canvas, event->age, CONFETTI[event->occasion.kind],
                  chapter_look(&game->campaign, event->occasion.chapter).colour);
    draw_heading(game, event, screen);
    draw_buttons(game, event, rect_cut_bottom(&screen, 58, 14));
    if (event->occasion.kind != OCCASION_OPENING)
        draw_tallies(game, event, rect_cut_bottom(&screen, 56, 0));
}

static void shown(Game *game, void *self) {
    const Celebration *event = self;
    Occasion occasion = event->occasion;
    Tune tune = (Tune)game->campaign.chapters[occasion.chapter].world;
    audio_play_tune(game->audio, occasion.kind == OCCASION_ENDING ? TUNE_TITLE : tune);
    if (event->age == 0)
        audio_cue(game->audio, occasion.kind == OCCASION_OPENING ? CUE_WORLD_OPENS : CUE_FINALE);
}

static void close_celebration(Game *game, void *self) {
    (void)game;
    drop_island(self);
    free(self);
}

static const Screen SCREEN = {.name = "celebration",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_celebration};

void celebration_open(Game *game, Occasion occasion, const Hole *then) {
    Celebration *event = NEW(Celebration, 1);
    *event = (Celebration){.occasion = occasion, .then = then, .shown_chapter = -1, .view = attempt_view_make(game)};
    event->view.audio = NULL;
    occasion_note_seen(&game->campaign, &game->progress, occasion);
    journal("%s of %s", occasion.kind == OCCASION_OPENING ? "opening" : "finale",
            game->campaign.chapters[occasion.chapter].name);
    game_push(game, &SCREEN, event);
}
