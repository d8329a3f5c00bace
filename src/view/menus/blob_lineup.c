#include "view/menus/blob_lineup.h"

#include "language/language.h"

#define SPACING 2.05 // metres
#define ROW_SPACING 3.2

enum { CARD_WIDTH = 164, CARD_GAP = 6, UPRIGHT_COLUMNS = 3 };

void lineup_add(Lineup *lineup, const Shape *shape) {
    lineup->shapes[lineup->count] = shape;
    lineup->traits[lineup->count++] = traits_of(shape);
}

// On a phone each body has a cell, in canvas units: three to a row upright, and all in one row on its side.
static double cell_width(const Lineup *lineup, const Ui *ui) {
    return lesser(CARD_WIDTH + CARD_GAP,
                  ui_screen(ui).w / (ui_is_narrow(ui) ? UPRIGHT_COLUMNS : int_max(lineup->count, 1)));
}

static int rows_for(int count) {
    return (count + UPRIGHT_COLUMNS - 1) / UPRIGHT_COLUMNS;
}

// From the middle of the canvas, in cells. Parents have rows of their own.
static Spot upright_cell(const Lineup *lineup, int index) {
    bool is_parent = index < lineup->parents;
    int children = lineup->count - lineup->parents;
    int among = is_parent ? index : index - lineup->parents, column = among % UPRIGHT_COLUMNS;
    int in_row = int_min((is_parent ? lineup->parents : children) - (among - column), UPRIGHT_COLUMNS);
    int row = among / UPRIGHT_COLUMNS + (is_parent ? 0 : rows_for(lineup->parents));
    return (Spot){column - (in_row - 1) / 2.0, row - (rows_for(lineup->parents) + rows_for(children) - 1) / 2.0};
}

static Camera camera_for(const Lineup *lineup, const Game *game) {
    Camera camera = camera_make(game->target.width, game->target.height);
    camera.pitch = 0.3;
    if (ui_is_phone(game->ui)) {
        camera.distance = canvas_bounds(game->canvas).h / cell_width(lineup, game->ui) * SPACING / (2 * CAMERA_SPREAD);
    } else {
        camera.target = (Vec3){0, 1.3, 0};
        camera.distance = 12.3 * greater(4.0 / 3 * game->target.height / game->target.width, 1);
    }
    return camera;
}

static Vec3 place_of(const Lineup *lineup, const Ui *ui, const Camera *camera, int index) {
    if (ui_is_narrow(ui)) {
        Spot cell = upright_cell(lineup, index);
        return vec3_add_scaled((Vec3){cell.x * SPACING, 0, 0}, camera_axes(camera).up, -cell.y * ROW_SPACING);
    }
    if (ui_is_low(ui))
        return (Vec3){(index - (lineup->count - 1) / 2.0) * SPACING, 0, 0};
    if (index < lineup->parents)
        return (Vec3){(index - (lineup->parents - 1) / 2.0) * SPACING * 1.25, 2.35, -2.5};
    return (Vec3){(index - lineup->parents - (lineup->count - lineup->parents - 1) / 2.0) * SPACING, 0, 0};
}

void lineup_draw(const Lineup *lineup, Game *game) {
    Figure figures[MAX_LINEUP];
    Camera camera = camera_for(lineup, game);
    for (int i = 0; i < lineup->count; i++) {
        double turn = 0.7 * sin(0.8 * game->time + i);
        figures[i] = (Figure){.shape = lineup->shapes[i],
                              .kind = i < lineup->parents ? BLOB_SPLITTER : BLOB_HUNTER,
                              .at = place_of(lineup, game->ui, &camera, i),
                              .facing = {sin(turn), cos(turn)},
                              .size = 1,
                              .stride = 7 * game->time + i,
                              .effort = 0.7,
                              .time = game->time + i,
                              .looks_at = camera_eye(&camera)};
    }
    scene_exhibit(game->scene, &game->target, &camera,
                  &(Exhibit){.world = WORLD_MEADOW, .time = game->time, .figures = figures, .count = lineup->count});
}

void traits_draw(Ui *ui, Rect *body, const Traits *traits, double row_height) {
    const char *names[TRAIT_COUNT] = {tr("Tough"), tr("Fast"), tr("Climbs")};
    const Colour colours[TRAIT_COUNT] = {UI_RED, UI_GOLD, UI_BLUE};
    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        Rect row = rect_cut_top(body, row_height, 0);
        ui_text(ui, rect_cut_left(&row, 0.52 * row.w, 2), text_sized(TEXT_CAPTION, 0.8 * row_height), names[trait]);
        ui_meter(ui, rect_inset(row, 0, 0.28 * row_height), traits->shares[trait] / 0.7, colours[trait]);
    }
}

bool lineup_card(const Lineup *lineup, Game *game, int index, const char *note, bool chosen) {
    Spot spot;
    Camera camera = camera_for(lineup, game);
    camera_project(&camera, place_of(lineup, game->ui, &camera, index), &spot);
    spot = canvas_from_pixels(game->canvas, spot);
    double width = ui_is_phone(game->ui) ? cell_width(lineup, game->ui) - CARD_GAP : CARD_WIDTH;
    Rect card = {spot.x - width / 2, spot.y + 22, width, 100};
    Rect body = rect_inset(card, 10, 6);
    Touch touch =
        ui_touch(game->ui, (Rect){card.x, card.y - 110, card.w, card.h + 110}, lineup->shapes[index]->name, false);
    canvas_box(game->canvas, card, UI_RADIUS, colour_fade(chosen ? UI_RAISED : UI_PANEL, 0.92));
    ui_focus_ring(game->ui, card, UI_RADIUS, touch);
    canvas_text_start(game->canvas, rect_cut_top(&body, 22, 0), text_sized(TEXT_LABEL, 17),
                      lineup->shapes[index]->name);
    if (chosen)
        canvas_icon(game->canvas, ICON_CHECK, (Spot){card.x + card.w - 18, card.y + 17}, 20, UI_GREEN);
    traits_draw(game->ui, &body, &lineup->traits[index], 16);
    ui_text(game->ui, body, text_coloured(text_sized(TEXT_CAPTION, 14), UI_GREEN), note);
    return touch.pressed;
}

const char *lineup_change(const Traits *child, const Traits *parent) {
    const char *gains[TRAIT_COUNT] = {tr("Tougher"), tr("Faster"), tr("Climbs better")};
    int most = 0;
    for (int trait = 1; trait < TRAIT_COUNT; trait++)
        if (child->shares[trait] - parent->shares[trait] > child->shares[most] - parent->shares[most])
            most = trait;
    if (child->legs != parent->legs)
        return child->legs > parent->legs ? tr("More legs") : tr("Fewer legs");
    return child->shares[most] - parent->shares[most] > 0.015 ? gains[most] : tr("Like its parent");
}
