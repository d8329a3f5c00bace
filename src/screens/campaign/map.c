// The map's screen: its sky, its scrolling and its header.
#include "screens/campaign/map.h"

#include <stdlib.h>

#include "base/memory.h"
#include "campaign/awards.h"
#include "level/read.h"
#include "screens/campaign/emblems.h"
#include "screens/campaign/play_hole.h"
#include "screens/routes.h"
#include "view/ease.h"

#define SKY_FADE_TIME 0.18 // seconds, each way

enum { WHEEL_STEP = 160, END_MARGIN = 250, LEAD = 110 };

static void choose(Map *map, const Hole *hole) {
    for (int i = 0; i < map->stop_count; i++) {
        if (!hole || map->stops[i].hole != hole)
            continue;
        map->chosen = i;
        map->wants_focus = true;
        map->scroll_goal = map->stops[i].at.x;
    }
}

// To the chapter's first hole that is not yet won.
static void go_to_chapter(Game *game, Map *map, int index) {
    const Chapter *chapter = &game->campaign.chapters[index];
    const Hole *hole = chapter->holes;
    for (int i = chapter->hole_count - 1; i >= 0; i--)
        if (chapter->holes[i].role != HOLE_OPTIONAL && hole_stars(&chapter->holes[i], &game->progress) == 0)
            hole = &chapter->holes[i];
    choose(map, hole);
    map->scroll = clamp(map->scroll, map->scroll_goal - 900, map->scroll_goal + 900);
}

static int chapter_in_view(const Map *map) {
    int chapter = CHAPTER_TUTORIAL;
    for (int i = 0; i < map->stop_count && map->stops[i].at.x <= map->scroll_goal + LEAD; i++)
        chapter = map->stops[i].chapter;
    return chapter;
}

static void scroll(Game *game, Map *map, double seconds) {
    const Input *input = &game->input;
    if (input->click.pressed)
        map->dragged = 0;
    else if (input->click.held) {
        double by = input->motion.x / canvas_pixels_per_unit(game->canvas);
        map->dragged += fabs(by);
        map->scroll_goal -= by;
    }
    map->scroll_goal -= WHEEL_STEP * input->wheel;
    double length = map->stops[map->stop_count - 1].at.x;
    map->scroll_goal = clamp(map->scroll_goal, END_MARGIN, greater(length - END_MARGIN, END_MARGIN));
    ease(&map->scroll, map->scroll_goal, input->click.held ? 30 : 9, seconds);
}

static void change_sky(Game *game, Map *map, double seconds) {
    const Chapter *chapters = game->campaign.chapters;
    int chapter = chapter_in_view(map);
    if (map->sky_fade >= 1 || chapters[chapter].world == chapters[map->sky_chapter].world)
        map->sky_chapter = chapter;
    double change = seconds / SKY_FADE_TIME;
    map->sky_fade = clamp(map->sky_fade + (chapter == map->sky_chapter ? -change : change), 0, 1);
}

static void read_chosen(Map *map) {
    const Hole *hole = map->stops[map->chosen].hole;
    if (!hole || hole == map->read_hole)
        return;
    map->read_hole = hole;
    map->medals_on_offer = 0;
    Level level;
    Error error;
    if (!level_load(hole->path, &level, NULL, &error))
        return;
    map->medals_on_offer = medals_on_offer(&level);
    level_free(&level);
}

static void update(Game *game, void *self, double seconds) {
    Map *map = self;
    int chapter = chapter_in_view(map);
    if (input_pressed(&game->input, ACTION_NEXT_TAB))
        go_to_chapter(game, map, (chapter + 1) % CHAPTER_COUNT);
    if (input_pressed(&game->input, ACTION_PREVIOUS_TAB))
        go_to_chapter(game, map, (chapter + CHAPTER_COUNT - 1) % CHAPTER_COUNT);
    if (map->wants_focus)
        ui_reset(game->ui, 0);
    map->wants_focus = false;
    scroll(game, map, seconds);
    change_sky(game, map, seconds);
    read_chosen(map);
    thumbnails_work(&map->thumbnails, game);
}

// The sky turns a little as the path goes by.
static void draw(Game *game, void *self) {
    const Map *map = self;
    double start = 0;
    for (int i = 0; i < map->stop_count; i++)
        if (!map->stops[i].hole &&
            game->campaign.chapters[map->stops[i].chapter].world == game->campaign.chapters[map->sky_chapter].world)
            start = map->stops[i].at.x;
    Camera camera = camera_make(game->target.width, game->target.height);
    camera.yaw = -0.1 - 0.00009 * (map->scroll - start);
    scene_exhibit(game->scene, &game->target, &camera,
                  &(Exhibit){.world = game->campaign.chapters[map->sky_chapter].world, .time = game->time});
}

static void draw_chapter_buttons(Game *game, Map *map, Rect row) {
    int in_view = chapter_in_view(map);
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        ChapterLook look = chapter_look(&game->campaign, i);
        const char *title = tr(game->campaign.chapters[i].title);
        Rect cell = rect_cut_left(&row, UI_ROW, UI_GAP);
        Spot middle = rect_middle(cell);
        Touch touch = ui_touch(game->ui, cell, title, false);
        ui_tip(game->ui, title);
        if (i + 1 < CHAPTER_COUNT)
            canvas_line(game->canvas, middle, (Spot){middle.x + UI_ROW + UI_GAP, middle.y}, 4, UI_RAISED);
        double radius = i == in_view ? 23 : 18;
        canvas_disc(game->canvas, middle, radius, i == in_view ? look.colour : UI_RAISED);
        canvas_icon(game->canvas, map->is_open[i] ? look.icon : ICON_LOCK, middle, 1.2 * radius,
                    i == in_view ? UI_NIGHT : colour_mix(look.colour, UI_INK, 0.3));
        ui_focus_ring(game->ui, rect_around(middle, 2 * radius, 2 * radius), radius, touch);
        if (touch.pressed)
            go_to_chapter(game, map, i);
    }
}

static void draw_header(Game *game, Map *map, Rect row) {
    Ui *ui = game->ui;
    const Campaign *campaign = &game->campaign;
    Button back = {.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_BACK};
    if (ui_button_with(ui, rect_cut_left(&row, 56, 20), back) || ui_back(ui))
        game_pop(game);
    double width = CHAPTER_COUNT * (UI_ROW + UI_GAP);
    Rect below = rect_centred(rect_moved(row, -38, UI_ROW + 16), width, row.h);
    draw_chapter_buttons(game, map, ui_is_narrow(ui) ? below : rect_cut_left(&row, width, 0));
    if (ui_button_with(ui, rect_cut_right(&row, 56, UI_GAP),
                       (Button){.icon = ICON_MEDAL, .tip = tr("Balls and trails")}))
        game->routes->styles(game);
    if (ui_button_with(ui, rect_cut_right(&row, 56, 16), (Button){.icon = ICON_GRID, .tip = tr("Scorecard")}))
        world_scorecard_open(game, chapter_in_view(map));
    tally_draw(game, rect_cut_right(&row, 80, UI_GAP), ICON_MEDAL, campaign_medals(campaign, &game->progress), 0);
    tally_draw(game, rect_cut_right(&row, 150, 0), ICON_STAR, campaign_stars(campaign, &game->progress),
               3 * campaign->hole_count);
}

static void draw_prompts(Game *game, Rect row) {
    const Prompt prompts[] = {
        {ACTION_ACCEPT, tr("Play")}, {ACTION_PREVIOUS_TAB, tr("Previous world")}, {ACTION_NEXT_TAB, tr("Next world")}};
    if (game->input.device != DEVICE_MOUSE) {
        ui_prompts(game->ui, row, ALIGN_CENTRE, prompts, COUNT_OF(prompts));
        return;
    }
    const char *advice = game->input.by_touch ? tr("Drag to travel") : tr("Drag, or turn the wheel, to travel");
    TextStyle style = text_centred(text_coloured(TEXT_CAPTION, UI_INK));
    ui_backing(game->ui, rect_centred(row, lesser(canvas_text_width(game->canvas, style, advice), row.w), 16));
    ui_text(game->ui, row, style, advice);
}

static void draw_ui(Game *game, void *self) {
    Map *map = self;
    Rect bounds = canvas_bounds(game->canvas);
    bool is_low = ui_is_low(game->ui);
    Rect screen = ui_screen(game->ui);
    canvas_box(game->canvas, bounds, 0, colour_fade(UI_NIGHT, lerp(0.12, 1, smooth_step(map->sky_fade))));
    canvas_gradient(game->canvas, (Rect){0, 0, bounds.w, 130}, 0, colour_fade(UI_NIGHT, 0.75),
                    colour_fade(UI_NIGHT, 0));
    Rect header = rect_cut_top(&screen, UI_ROW, is_low ? 44 : 56);
    Rect prompts = rect_moved(rect_cut_bottom(&screen, is_low ? 0 : 20, 0), 0, screen.x / 2);
    Rect panel = rect_cut_bottom(&screen, ui_is_narrow(game->ui) ? 230 : 116, is_low ? 36 : 44);
    const Hole *pressed = map_draw_path(map, game, (Rect){0, screen.y, bounds.w, screen.h});
    draw_header(game, map, header);
    map_draw_panel(map, game, rect_centred(panel, lesser(panel.w, 912), panel.h));
    if (!is_low)
        draw_prompts(game, prompts);
    if (pressed && map->is_open[pressed->chapter])
        play_hole(game, pressed);
    else if (pressed)
        audio_cue(game->audio, CUE_ERROR);
}

static void shown(Game *game, void *self) {
    Map *map = self;
    const Hole *resume = campaign_resume(&game->campaign, &game->progress);
    if (resume != map->resume)
        choose(map, resume);
    map->resume = resume;
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++)
        map->is_open[chapter] = campaign_is_open(&game->campaign, &game->progress, chapter);
    screen_play_title_tune(game, self);
    play_after_events(game, NULL);
}

static void close_map(Game *game, void *self) {
    (void)game;
    Map *map = self;
    thumbnails_free(&map->thumbnails);
    free(map->stops);
    free(map);
}

static const Screen SCREEN = {.name = "map",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_map};

void map_open(Game *game) {
    const Campaign *campaign = &game->campaign;
    Map *map = NEW(Map, 1);
    map_lay_out(map, campaign);
    const Hole *resume = campaign_resume(campaign, &game->progress);
    if (campaign->hole_count > 0)
        choose(map, resume ? resume : &campaign->holes[campaign->hole_count - 1]);
    map->scroll = map->scroll_goal - 300;
    map->sky_chapter = chapter_in_view(map);
    game_push(game, &SCREEN, map);
}
