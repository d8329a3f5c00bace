// The rows of the editor's panel: every number and word that a level file can hold.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "edit/heights.h"
#include "edit/tiles.h"
#include "level/bounds.h"
#include "platform/language.h"
#include "screens/editor/workshop.h"
#include "screens/routes.h"
#include "ui/theme.h"

// Each is a row that changes the level, and returns whether it did.

static bool changed(Workshop *shop, bool has_changed) {
    if (has_changed)
        workshop_change(shop, CHANGE_ANY);
    return has_changed;
}

static bool number(Workshop *shop, Rect *body, const char *label, Scale scale, double *value) {
    return changed(shop, ui_number(shop->game->ui, ui_small_row(body), label, scale, value));
}

static bool toggle(Workshop *shop, Rect *body, const char *label, bool *value) {
    return changed(shop, ui_toggle(shop->game->ui, ui_small_row(body), label, value));
}

static int choice(Workshop *shop, Rect *body, const char *label, const char *const *names, int count, int value) {
    changed(shop, ui_choice(shop->game->ui, ui_small_row(body), label, names, count, &value));
    return value;
}

static void words(Workshop *shop, Rect *body, const char *label, char **text) {
    size_t size = strlen(*text) + 300;
    char *typed = NEW(char, size);
    snprintf(typed, size, "%s", *text);
    if (changed(shop, ui_field(shop->game->ui, ui_small_row(body), label, typed, size))) {
        free(*text);
        *text = string_copy(typed);
    }
    free(typed);
}

static void heading(Workshop *shop, Rect *body, const char *east, const char *south, double limit, Vec2 *vector) {
    number(shop, body, east, (Scale){-limit, limit, 0.1, NULL}, &vector->x);
    number(shop, body, south, (Scale){-limit, limit, 0.1, NULL}, &vector->z);
}

static void take_shape(void *owner, const Shape *shape) {
    Workshop *shop = owner;
    Spawn *spawn = &shop->level.blobs[shop->selected.index];
    free(spawn->shape);
    spawn->shape = memory_copy(shape, 1, sizeof *shape);
    workshop_change(shop, CHANGE_ANY);
    workshop_catch_up(shop);
}

static void inspect_blob(Workshop *shop, Rect *body, Spawn *spawn) {
    Ui *ui = shop->game->ui;
    spawn->kind = choice(shop, body, tr("Kind"), kind_titles(&BLOB_TABLE).items, BLOB_KIND_COUNT, (int)spawn->kind);
    number(shop, body, tr("Size"), (Scale){MIN_BLOB_SIZE, MAX_BLOB_SIZE, 0.1, NULL}, &spawn->size);
    if (toggle(shop, body, tr("Own speed"), &spawn->has_speed))
        spawn->speed = 1;
    if (spawn->has_speed)
        number(shop, body, tr("Speed"), (Scale){0, MAX_BLOB_SPEED, 0.1, "%g m/s"}, &spawn->speed);
    Rect row = ui_small_row(body);
    if (ui_button_with(ui, rect_column(row, 0, 2, UI_GAP), (Button){.label = tr("Lab"), .icon = ICON_FLASK})) {
        Shape usual;
        kind_shape(spawn->kind, &usual);
        shop->game->routes->lab(shop->game, NULL,
                                &(LabCommission){spawn->shape ? spawn->shape : &usual, spawn->kind, take_shape, shop});
    }
    if (changed(shop, ui_button_with(ui, rect_column(row, 1, 2, UI_GAP),
                                     (Button){.label = tr("Usual body"), .disabled = !spawn->shape}))) {
        free(spawn->shape);
        spawn->shape = NULL;
    }
}

static void inspect_thing(Workshop *shop, Rect *body) {
    Level *level = &shop->level;
    Thing thing = shop->selected;
    Vec2 place;
    if (!thing_place(level, thing, &place))
        return;
    Scale places = {-MAX_PLACE, MAX_PLACE, 0.1, "%g m"};
    if ((int)number(shop, body, "x", places, &place.x) + (int)number(shop, body, "z", places, &place.z))
        thing_move(level, thing, place);
    if (thing.kind == THING_TEE) {
        heading(shop, body, tr("Speed east"), tr("Speed south"), TOP_SPEED, &level->tees[0].velocity);
    } else if (thing.kind == THING_BLOB) {
        inspect_blob(shop, body, &level->blobs[thing.index]);
    } else if (thing.kind == THING_PAD) {
        Pad *pad = &level->pads[thing.index];
        pad->kind = choice(shop, body, tr("Kind"), kind_titles(&PAD_TABLE).items, PAD_KIND_COUNT, (int)pad->kind);
        number(shop, body, tr("Radius"), (Scale){MIN_PAD_RADIUS, MAX_RADIUS, 0.1, "%g m"}, &pad->radius);
        if (pad->kind == PAD_BOOST)
            heading(shop, body, tr("Push east"), tr("Push south"), MAX_PLACE, &pad->direction);
    }
    if (thing.kind >= THING_COIN &&
        ui_button_with(shop->game->ui, ui_small_row(body),
                       (Button){.label = tr("Delete"), .icon = ICON_TRASH, .look = BUTTON_DANGER}))
        workshop_delete_selected(shop);
}

static void inspect_brush(Workshop *shop, Rect *body) {
    Ui *ui = shop->game->ui;
    double spacing = lattice_spacing(&shop->level.lattice);
    ui_slider(ui, ui_small_row(body), tr("Radius"), (Scale){0.5 * spacing, 8 * spacing, 0.25 * spacing, "%.1f m"},
              &shop->radius);
    if (shop->tool < TOOL_FREE) {
        ui_slider(ui, ui_small_row(body), tr("Strength"), (Scale){0.1, 3, 0.1, "%.1f"}, &shop->strength);
        return;
    }
    if (shop->tool == TOOL_FREE) {
        ui_number(ui, ui_small_row(body), tr("Down to"), (Scale){-MAX_PLACE, 0, 0.1, "%g m"}, &shop->low);
        ui_number(ui, ui_small_row(body), tr("Up to"), (Scale){0, MAX_PLACE, 0.1, "%g m"}, &shop->high);
    }
    if (changed(shop, ui_button(ui, ui_small_row(body), shop->tool == TOOL_FIX ? tr("Fix all") : tr("Free all"))))
        heights_set_all_ranges(&shop->level, workshop_range(shop));
}

static void inspect_tiles(Workshop *shop, Rect *body) {
    double degree = shop->level.lattice.degree, size = shop->level.lattice.tile_size;
    if (number(shop, body, tr("Degree"), (Scale){MIN_DEGREE, MAX_DEGREE, 1, NULL}, &degree))
        tiles_set_degree(&shop->level, round_to_int(degree));
    if (number(shop, body, tr("Tile size"), (Scale){MIN_TILE_SIZE, MAX_TILE_SIZE, 0.25, "%g m"}, &size))
        tiles_set_size(&shop->level, size);
}

void workshop_inspect_tool(Workshop *shop, Rect *body) {
    Ui *ui = shop->game->ui;
    if (shop->tool == TOOL_TILES)
        inspect_tiles(shop, body);
    else if (tool_is_brush(shop->tool))
        inspect_brush(shop, body);
    else if (shop->tool == TOOL_PAD)
        ui_choice(ui, ui_small_row(body), tr("To place"), kind_titles(&PAD_TABLE).items, PAD_KIND_COUNT,
                  &shop->pad_kind);
    else if (shop->tool == TOOL_BLOB)
        ui_choice(ui, ui_small_row(body), tr("To place"), kind_titles(&BLOB_TABLE).items, BLOB_KIND_COUNT,
                  &shop->blob_kind);
    if (shop->tool == TOOL_SELECT || shop->tool >= TOOL_COIN)
        inspect_thing(shop, body);
}

void workshop_inspect_hole(Workshop *shop, Rect *body) {
    Level *level = &shop->level;
    words(shop, body, tr("Name"), &level->name);
    words(shop, body, tr("Author"), &level->author);
    words(shop, body, tr("Text"), &level->text);
    level->world = choice(shop, body, tr("World"), kind_titles(&WORLD_TABLE).items, WORLD_COUNT, (int)level->world);
    toggle(shop, body, tr("Rails"), &level->rails);
    if (toggle(shop, body, tr("Water"), &level->has_water))
        level->water = -0.5;
    if (level->has_water)
        number(shop, body, tr("Water level"), (Scale){-MAX_PLACE, MAX_PLACE, 0.05, "%g m"}, &level->water);
}

void workshop_inspect_rules(Workshop *shop, Rect *body) {
    Level *level = &shop->level;
    Physics *physics = &level->physics;
    number(shop, body, tr("Budget"), (Scale){0, MAX_BUDGET, 1, NULL}, &level->budget);
    if (toggle(shop, body, tr("Own par"), &level->has_par))
        level->par = shop->playfield->par;
    if (level->has_par)
        number(shop, body, tr("Par"), (Scale){0, MAX_BUDGET, 1, NULL}, &level->par);
    number(shop, body, tr("Time limit"), (Scale){MIN_TIME_LIMIT, MAX_TIME_LIMIT, 5, "%g s"}, &level->time_limit);
    number(shop, body, tr("Gravity"), (Scale){MIN_GRAVITY, MAX_GRAVITY, 0.5, NULL}, &physics->gravity);
    number(shop, body, tr("Resistance"), (Scale){0, MAX_ROLLING_RESISTANCE, 0.005, NULL}, &physics->rolling_resistance);
    number(shop, body, tr("Bounce"), (Scale){0, 1, 0.05, NULL}, &physics->bounce);
    words(shop, body, tr("Lesson"), &level->lesson);
    if (changed(shop, ui_button_with(shop->game->ui, ui_small_row(body),
                                     (Button){.label = tr("Forget the solution"), .disabled = !level->has_solution}))) {
        moves_free(&level->solution);
        level->has_solution = false;
    }
}
