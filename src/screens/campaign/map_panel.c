// The panel under the map's path: the chosen hole's record, and what is left to earn on it.
#include "screens/campaign/emblems.h"
#include "screens/campaign/map.h"
#include "view/menus/awards_view.h"

static void draw_names(Game *game, const Hole *hole, const Thumbnail *thumbnail, Rect box) {
    static const char *const ROLES[] = {[HOLE_PLAIN] = NULL,
                                        [HOLE_OPTIONAL] = TRANSLATABLE("Optional"),
                                        [HOLE_SET_PIECE] = TRANSLATABLE("Set piece"),
                                        [HOLE_BOSS] = TRANSLATABLE("Boss")};
    Ui *ui = game->ui;
    const char *title = tr(game->campaign.chapters[hole->chapter].title);
    TextStyle style = text_coloured(TEXT_CAPTION, chapter_look(&game->campaign, hole->chapter).colour);
    Rect row = rect_cut_top(&box, 20, 0);
    if (ROLES[hole->role])
        ui_textf(ui, row, style, "%s · %d · %s", title, hole->number, tr(ROLES[hole->role]));
    else
        ui_textf(ui, row, style, "%s · %d", title, hole->number);
    if (!thumbnail)
        return;
    ui_text(ui, rect_cut_top(&box, 40, 0), text_sized(TEXT_HEADING, 30), *thumbnail->name ? tr(thumbnail->name) : "");
    const Record *record = progress_find(&game->progress, hole->id);
    if (record && record->stars > 0)
        ui_textf(ui, box, TEXT_CAPTION, tr("Par %g · Least spent %.1f · Best score %d"), thumbnail->par, record->spent,
                 record->score);
    else
        ui_textf(ui, box, TEXT_CAPTION, tr("Par %g"), thumbnail->par);
}

static void draw_shortfall(Game *game, int chapter, Rect box) {
    StillNeeded needed = campaign_still_needed(&game->campaign, &game->progress, chapter);
    box = rect_centred(box, box.w, 56);
    canvas_icon(game->canvas, ICON_LOCK, rect_middle(rect_cut_left(&box, 36, 12)), 34, UI_GOLD);
    ui_textf(game->ui, rect_cut_top(&box, 30, 0), TEXT_LABEL,
             tr_count("Earn %d more star to open this world", "Earn %d more stars to open this world", needed.stars),
             needed.stars);
    ui_textf(game->ui, box, TEXT_CAPTION,
             tr_count("or win %d more hole in %s", "or win %d more holes in %s", needed.wins), needed.wins,
             tr(game->campaign.chapters[chapter - 1].title));
}

void map_draw_panel(Map *map, Game *game, Rect box) {
    const Hole *hole = map->stops[map->chosen].hole;
    if (!hole)
        return;
    const Thumbnail *thumbnail = thumbnails_find(&map->thumbnails, game, hole->path);
    const Record *record = progress_find(&game->progress, hole->id);
    Rect body = ui_panel(game->ui, box);
    Rect side = ui_is_narrow(game->ui) ? rect_cut_bottom(&body, AWARDS_HEIGHT, UI_GAP)
                                       : rect_cut_right(&body, map->is_open[hole->chapter] ? 310 : 440, UI_GAP);
    draw_names(game, hole, thumbnail, body);
    if (!map->is_open[hole->chapter]) {
        draw_shortfall(game, hole->chapter, side);
    } else if (thumbnail && map->read_hole == hole) {
        Awards awards = {.tier = record ? record->tier : TIER_NONE,
                         .offered = map->medals_on_offer,
                         .held = record ? record->medals : 0};
        awards_draw(game, rect_centred(side, side.w, AWARDS_HEIGHT), &awards, thumbnail->par, 0);
    }
}
