// The map's winding path, and the holes and signs along it.
#include "base/memory.h"
#include "render/scene/palette.h"
#include "screens/campaign/emblems.h"
#include "screens/campaign/map.h"
#include "view/menus/awards_view.h"

enum { STRIDE = 200, SWING = 138, CARD_WIDTH = 168, STOP_HEIGHT = 112, PIECES = 18, LONGEST_CLICK = 12 };

static void add_stop(Map *map, const Hole *hole, int chapter) {
    static const double HEIGHTS[] = {0.75, -0.2, -0.95, 0.15, 1, 0.35, -0.8, -0.05, 0.95, -0.1, -1};
    int place = map->stop_count++;
    double y = hole ? SWING * HEIGHTS[place % COUNT_OF(HEIGHTS)] : -30;
    map->stops[place] = (Stop){hole, chapter, {(double)STRIDE * place, y}};
}

// The optional lessons are a side path, which leads left from the start.
void map_lay_out(Map *map, const Campaign *campaign) {
    map->stops = NEW(Stop, campaign->hole_count + CHAPTER_COUNT);
    for (int i = campaign->hole_count - 1; i >= 0; i--)
        if (campaign->holes[i].role == HOLE_OPTIONAL)
            add_stop(map, &campaign->holes[i], CHAPTER_TUTORIAL);
    for (int index = 0; index < CHAPTER_COUNT; index++) {
        const Chapter *chapter = &campaign->chapters[index];
        add_stop(map, NULL, index);
        for (int i = 0; i < chapter->hole_count; i++)
            if (chapter->holes[i].role != HOLE_OPTIONAL)
                add_stop(map, &chapter->holes[i], index);
    }
}

// The path swings less where there is little room.
static double resting_height(const Stop *stop, Rect area) {
    return rect_middle(area).y + stop->at.y * lesser((area.h - STOP_HEIGHT) / (2 * SWING), 1);
}

static Spot place_of(const Map *map, const Game *game, Rect area, int index) {
    const Stop *stop = &map->stops[int_clamp(index, 0, map->stop_count - 1)];
    return (Spot){rect_middle(area).x + stop->at.x - map->scroll,
                  resting_height(stop, area) + 4 * sin(0.9 * game->time + index)};
}

// A Catmull-Rom curve through the stops, `share` of the way from one to the next.
static Spot path_at(const Spot stops[4], double share) {
    double before = stops[0].y;
    double from = stops[1].y;
    double to = stops[2].y;
    double after = stops[3].y;
    double bend = 2 * before - 5 * from + 4 * to - after + share * (3 * (from - to) + after - before);
    return (Spot){lerp(stops[1].x, stops[2].x, share), from + 0.5 * share * (to - before + share * bend)};
}

static bool is_won(const Stop *stop, const Game *game) {
    return stop->hole && hole_stars(stop->hole, &game->progress) > 0;
}

// The way from one stop to the next: a road where the player has been, and stepping stones beyond.
static void draw_leg(const Map *map, Game *game, Rect area, int index) {
    const Stop *from = &map->stops[index];
    const Stop *to = from + 1;
    const Spot stops[4] = {place_of(map, game, area, index - 1), place_of(map, game, area, index),
                           place_of(map, game, area, index + 1), place_of(map, game, area, index + 2)};
    Colour colour = chapter_look(&game->campaign, from->chapter).colour;
    bool is_side_path = from->hole && from->hole->role == HOLE_OPTIONAL;
    bool is_travelled = is_won(from, game);
    if (!from->hole)
        is_travelled = is_won(to, game) || (to->hole && to->hole == map->resume);
    if (!is_travelled || is_side_path) {
        Colour stone = colour_fade(is_travelled ? colour : UI_INK, map->is_open[from->chapter] ? 0.85 : 0.3);
        for (int i = 1; i < PIECES; i += 2) {
            Spot at = path_at(stops, (double)i / PIECES);
            canvas_disc(game->canvas, (Spot){at.x, at.y + 2}, 7, colour_fade(UI_NIGHT, 0.5));
            canvas_disc(game->canvas, at, 5.5, stone);
        }
        return;
    }
    const Colour layers[] = {colour_shade(colour, 0.4), colour, colour_mix(colour, UI_INK, 0.7)};
    const double widths[] = {22, 15, 3};
    for (int layer = 0; layer < COUNT_OF(layers); layer++)
        for (int i = 0; i < PIECES; i += layer == COUNT_OF(layers) - 1 ? 2 : 1)
            canvas_line(game->canvas, path_at(stops, (double)i / PIECES), path_at(stops, (i + 1.0) / PIECES),
                        widths[layer], layers[layer]);
}

static void draw_sign(const Map *map, Game *game, Spot at, int index) {
    Canvas *canvas = game->canvas;
    const Chapter *chapter = &game->campaign.chapters[index];
    ChapterLook look = chapter_look(&game->campaign, index);
    bool is_open = map->is_open[index];
    Colour colour = is_open ? look.colour : colour_mix(look.colour, UI_PANEL, 0.65);
    canvas_disc(canvas, at, 72 + 3 * sin(2 * game->time), colour_fade(colour, 0.16));
    canvas_disc(canvas, at, 60, UI_NIGHT);
    canvas_gradient(canvas, rect_around(at, 108, 108), 54, colour_mix(colour, UI_INK, 0.25),
                    colour_shade(colour, 0.75));
    canvas_icon(canvas, is_open ? look.icon : ICON_LOCK, at, 62, is_open ? UI_NIGHT : UI_INK);
    ui_text(game->ui, rect_around((Spot){at.x, at.y - 98}, STRIDE, 44),
            text_shadowed(text_centred(text_sized(TEXT_TITLE, 36))), tr(chapter->title));
    Rect plate = rect_around((Spot){at.x, at.y + 98}, is_open ? 140 : 92, 38);
    canvas_box(canvas, plate, 19, colour_fade(UI_NIGHT, 0.8));
    if (is_open)
        tally_draw(game, rect_inset(plate, 10, 0), ICON_STAR, chapter_stars(chapter, &game->progress),
                   3 * chapter->hole_count);
    else
        tally_draw(game, rect_inset(plate, 10, 0), ICON_STAR, chapter->stars_to_open, 0);
}

static Rect card_of(const Hole *hole, Spot at, double glow) {
    static const double SCALES[] = {
        [HOLE_PLAIN] = 1, [HOLE_OPTIONAL] = 0.9, [HOLE_SET_PIECE] = 1.12, [HOLE_BOSS] = 1.25};
    double width = CARD_WIDTH * (SCALES[hole->role] + 0.1 * glow);
    return rect_around(at, width, width * 9 / 16);
}

static void draw_record(Game *game, const Record *record, Rect card) {
    Rect plate = rect_around((Spot){rect_middle(card).x, card.y + card.h + 4}, 84, 28);
    canvas_box(game->canvas, plate, 14, UI_NIGHT);
    ui_stars(game->ui, rect_inset(plate, 0, 4), record ? record->stars : 0);
    if (!record)
        return;
    Spot place = {card.x + card.w - 12, card.y - 1};
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!medals_include(record->medals, medal))
            continue;
        medal_draw(game->canvas, medal, place, 11, true);
        place.x -= 24;
    }
    tier_draw(game, (Rect){card.x, plate.y + plate.h + 2, card.w, 20}, record->tier);
}

// Each picture floats on a rock of its own.
static void draw_underside(Canvas *canvas, Rect card, const Palette *palette, int number) {
    static const double WIDTHS[] = {0.1, 0.27, 0.5, 0.74, 0.94};
    enum { LAYER = 10 };
    for (int i = 0; i < COUNT_OF(WIDTHS); i++) {
        int depth = COUNT_OF(WIDTHS) - i;
        Colour colour = depth == 1 ? palette->soil : colour_shade(palette->rock, 1.15 - 0.11 * depth);
        Spot middle = {rect_middle(card).x + 1.6 * (depth - 1) * sin(2.3 * number + depth),
                       card.y + card.h + LAYER * (depth - 1)};
        canvas_gradient(canvas, rect_around(middle, WIDTHS[i] * card.w, 3 * LAYER), 1.4 * LAYER, colour,
                        colour_shade(colour, 0.8));
    }
}

static void draw_hole(Map *map, Game *game, const Hole *hole, Rect card, double glow) {
    Canvas *canvas = game->canvas;
    const Thumbnail *thumbnail = thumbnails_find(&map->thumbnails, game, hole->path);
    bool is_open = map->is_open[hole->chapter];
    bool has_stars = hole_stars(hole, &game->progress) > 0;
    double radius = 0.3 * card.h;
    Colour rim = has_stars ? chapter_look(&game->campaign, hole->chapter).colour : UI_DIM;
    rim = colour_mix(is_open ? rim : UI_RAISED, UI_GOLD, glow);
    draw_underside(canvas, card, &PALETTES[game->campaign.chapters[hole->chapter].world], hole->number);
    canvas_box(canvas, rect_inset(card, -4, -4), radius + 4, rim);
    if (thumbnail && !*thumbnail->fault)
        canvas_picture(canvas, card, radius, thumbnail->picture.texture, colour_hex(is_open ? 0xffffff : 0x484c70));
    else
        canvas_box(canvas, card, radius, UI_NIGHT);
    Spot badge = {card.x + 6, card.y + 4};
    canvas_disc(canvas, badge, 18, UI_NIGHT);
    canvas_disc(canvas, badge, 16, rim);
    if (hole->role == HOLE_BOSS)
        canvas_icon(canvas, ICON_CROWN, badge, 22, UI_NIGHT);
    else if (hole->role == HOLE_OPTIONAL)
        canvas_icon(canvas, ICON_FLASK, badge, 20, UI_NIGHT);
    else
        ui_textf(game->ui, rect_around(badge, 28, 24),
                 text_centred(text_coloured(text_sized(TEXT_LABEL, 18), UI_NIGHT)), "%d", hole->number);
    if (is_open)
        draw_record(game, progress_find(&game->progress, hole->id), card);
    else
        canvas_icon(canvas, ICON_LOCK, rect_middle(card), 30, colour_fade(UI_INK, 0.7));
    if (hole == map->resume) {
        Spot ball = {rect_middle(card).x, card.y - 19 - 20 * fabs(sin(3 * game->time))};
        canvas_disc(canvas, ball, 15, UI_NIGHT);
        ball_draw(canvas, ball_style_named(game->settings.ball), ball, 26);
    }
}

// For the focus, a hole is a column as tall as the area, so that left and right lead along the path.
static bool work_hole(Map *map, Game *game, Rect area, int index) {
    const Hole *hole = map->stops[index].hole;
    Spot at = place_of(map, game, area, index);
    bool by_mouse = game->input.device == DEVICE_MOUSE;
    Rect reach = {at.x - STRIDE / 2.0, area.y, STRIDE, area.h};
    if (by_mouse)
        reach = rect_inset(card_of(hole, (Spot){at.x, resting_height(&map->stops[index], area)}, 0), -10, -16);
    Touch touch = ui_touch(game->ui, reach, hole->id, index == map->chosen);
    if (touch.lit) {
        map->chosen = index;
        if (!by_mouse)
            map->scroll_goal =
                clamp(map->scroll_goal, map->stops[index].at.x - STRIDE / 2.0, map->stops[index].at.x + STRIDE / 2.0);
    }
    double glow = ui_ease(game->ui, hole->path, 0, index == map->chosen && (by_mouse || touch.lit) ? 1 : 0);
    if (fabs(at.x - rect_middle(area).x) < area.w / 2 + STRIDE)
        draw_hole(map, game, hole, card_of(hole, at, glow), glow);
    return touch.pressed && !(by_mouse && map->dragged > LONGEST_CLICK);
}

static bool is_in_view(const Map *map, Rect area, int index) {
    return fabs(map->stops[index].at.x - map->scroll) < area.w / 2 + STRIDE;
}

const Hole *map_draw_path(Map *map, Game *game, Rect area) {
    for (int i = 0; i + 1 < map->stop_count; i++)
        if (is_in_view(map, area, i))
            draw_leg(map, game, area, i);
    const Hole *pressed = NULL;
    int chosen = map->chosen;
    for (int i = 0; i < map->stop_count; i++) {
        const Stop *stop = &map->stops[i];
        bool is_beside_choice = i >= chosen - 2 && i <= chosen + 2; // the focus can go there, even out of view
        if (!stop->hole && is_in_view(map, area, i))
            draw_sign(map, game, place_of(map, game, area, i), stop->chapter);
        else if (stop->hole && (is_in_view(map, area, i) || is_beside_choice) && work_hole(map, game, area, i))
            pressed = stop->hole;
    }
    return pressed;
}
