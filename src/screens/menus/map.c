// The worlds and their holes, and each world's scorecard.
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/language.h"
#include "screens/routes.h"
#include "view/backdrop.h"
#include "view/thumbnails.h"

enum { COLUMNS = 5 };

typedef struct Map {
    Thumbnails thumbnails;
    int chapter;
    bool shows_scorecard;
} Map;

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    thumbnails_work(&((Map *)self)->thumbnails, game);
}

static void draw(Game *game, void *self) {
    backdrop_draw(game, game->campaign.chapters[((Map *)self)->chapter].world);
}

static void draw_holes(Game *game, Map *map, Rect body) {
    const Chapter *chapter = &game->campaign.chapters[map->chapter];
    const Hole *next = campaign_resume(&game->campaign, &game->progress);
    bool is_open = campaign_is_open(&game->campaign, &game->progress, map->chapter);
    Cells cells = ui_cells(game->ui, &body, chapter->hole_count, COLUMNS, 0.5625 * body.w / COLUMNS + 62);
    canvas_opacity(game->canvas, is_open ? 1 : 0.35);
    for (int i = cells.first; i < cells.end; i++) {
        const Hole *hole = &chapter->holes[i];
        const Thumbnail *thumbnail = thumbnails_find(&map->thumbnails, game, hole->path);
        char caption[48];
        snprintf(caption, sizeof caption, tr("Hole %d"), hole->number);
        if (thumbnail && thumbnails_card(game, ui_cell(cells, i), thumbnail, tr(thumbnail->name), caption,
                                         progress_find(&game->progress, hole->id), hole == next))
            is_open ? (void)game->routes->puzzle_hole(game, hole) : audio_cue(game->audio, CUE_ERROR);
    }
    canvas_opacity(game->canvas, 1);
    if (is_open)
        return;
    int missing = chapter->stars_to_open - campaign_stars(&game->campaign, &game->progress);
    Rect notice = ui_panel(game->ui, rect_centred(cells.area, 520, 72));
    canvas_icon(game->canvas, ICON_LOCK, rect_middle(rect_cut_left(&notice, 36, 12)), 34, UI_GOLD);
    ui_textf(game->ui, notice, TEXT_LABEL,
             tr_count("Earn %d more star to open this world", "Earn %d more stars to open this world", missing),
             missing);
}

// Hole, name, par, spent, score.
static void draw_line(Ui *ui, Rect row, TextStyle style, const char *name, const double figures[3], int stars) {
    Rect box = rect_centred(rect_cut_right(&row, 90, 0), 90, 22);
    if (stars >= 0)
        ui_stars(ui, box, stars);
    for (int i = 2; i >= 0; i--) {
        const char *titles[] = {tr("Par"), tr("Spent"), tr("Score")};
        Rect cell = rect_cut_right(&row, 110, 10);
        if (!figures)
            ui_text(ui, cell, text_aligned(style, ALIGN_RIGHT), titles[i]);
        else if (i == 0 || stars != 0)
            ui_textf(ui, cell, text_aligned(style, ALIGN_RIGHT), i == 1 ? "%.1f" : "%.0f", figures[i]);
    }
    ui_text(ui, row, style, name);
}

static void draw_scorecard(Game *game, Map *map, Rect room) {
    const Chapter *chapter = &game->campaign.chapters[map->chapter];
    Rect body = ui_panel(game->ui, rect_centred(room, 820, room.h));
    double totals[3] = {0}, height = lesser(body.h / (chapter->hole_count + 2), 40);
    draw_line(game->ui, rect_cut_top(&body, height, 0), TEXT_CAPTION, "", NULL, -1);
    for (int index = 0; index < chapter->hole_count; index++) {
        const Hole *hole = &chapter->holes[index];
        const Thumbnail *thumbnail = thumbnails_find(&map->thumbnails, game, hole->path);
        const Record *record = progress_find(&game->progress, hole->id);
        double figures[3] = {thumbnail ? thumbnail->par : 0, record ? record->spent : 0, record ? record->score : 0};
        Rect row = rect_cut_top(&body, height, 0);
        canvas_box(game->canvas, rect_inset(row, -8, 0), 8, colour_fade(UI_RAISED, 0.4 * (hole->number % 2)));
        draw_line(game->ui, row, TEXT_LABEL, thumbnail ? tr(thumbnail->name) : "", figures, record ? record->stars : 0);
        for (int i = 0; i < 3; i++)
            totals[i] += figures[i];
    }
    draw_line(game->ui, rect_cut_top(&body, height, 0), text_coloured(TEXT_LABEL, UI_GOLD), tr("Total"), totals, -1);
}

static void draw_ui(Game *game, void *self) {
    Map *map = self;
    Ui *ui = game->ui;
    const Campaign *campaign = &game->campaign;
    const char *titles[CHAPTER_COUNT];
    for (int i = 0; i < CHAPTER_COUNT; i++)
        titles[i] = campaign->chapters[i].title;
    bool back;
    Rect header, body = ui_page(ui, tr("Worlds"), &header, &back);
    ui_textf(ui, rect_cut_right(&header, 124, 4), text_aligned(TEXT_HEADING, ALIGN_RIGHT), "%d / %d",
             campaign_stars(campaign, &game->progress), 3 * campaign->hole_count);
    canvas_icon(game->canvas, ICON_STAR, rect_middle(rect_cut_right(&header, 32, 0)), 30, UI_GOLD);
    ui_tabs(ui, rect_cut_top(&body, UI_ROW, 24), titles, CHAPTER_COUNT, &map->chapter);
    Rect foot = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    map->shows_scorecard ? draw_scorecard(game, map, body) : draw_holes(game, map, body);
    map->shows_scorecard ^=
        ui_button_with(ui, rect_cut_right(&foot, 230, UI_GAP),
                       (Button){.label = tr("Scorecard"), .icon = ICON_GRID, .selected = map->shows_scorecard});
    const Chapter *chapter = &campaign->chapters[map->chapter];
    ui_textf(ui, foot, text_coloured(TEXT_LABEL, UI_DIM), tr("%d of %d stars here"),
             chapter_stars(chapter, &game->progress), 3 * chapter->hole_count);
    if (back)
        game_pop(game);
}

static void close_map(Game *game, void *self) {
    (void)game;
    thumbnails_free(&((Map *)self)->thumbnails);
    free(self);
}

static const Screen SCREEN = {.name = "map",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_map};

void map_open(Game *game) {
    Map *map = NEW(Map, 1);
    const Hole *next = campaign_resume(&game->campaign, &game->progress);
    map->chapter = next ? next->chapter : CHAPTER_COUNT - 1;
    game_push(game, &SCREEN, map);
}
