#include "screens/editor/inspector.h"

#include <string.h>

#include "base/memory.h"
#include "edit/curves.h"
#include "edit/heights.h"
#include "edit/ponds.h"
#include "ground/surface.h"
#include "screens/routes.h"
#include "view/menus/colour_rows.h"

// One field on show. Widgets change `copy`, a plain copy of the thing's struct, and the level only follows if they do.
typedef struct Row {
    Inspector *inspector;
    Ui *ui;
    Rect *body;
    Thing thing;
    const Field *field;
    void *copy;
    const char *label; // translated
} Row;

static void apply(Inspector *inspector, Thing first, const Field *field, const void *source) {
    Level *level = &inspector->open->level;
    Thing thing = first;
    do {
        if (field_applies(field, thing_struct(level, thing)))
            thing_set_field(level, thing, field, source);
    } while (first.type != THING_LEVEL && selection_next(inspector->selection, level, &thing));
    open_level_changed(inspector->open, CHANGE_ANY);
    open_level_keep_if_sound(inspector->open);
}

static void apply_row(const Row *row) {
    apply(row->inspector, row->thing, row->field, row->copy);
}

static void *member_of(const Row *row) {
    return field_member(row->field, row->copy);
}

static Rect caption_row(const Row *row) {
    if (*row->label)
        ui_text(row->ui, rect_cut_top(row->body, 18, 2), TEXT_CAPTION, row->label);
    return ui_small_row(row->ui, row->body);
}

static bool edit_pair(const Row *row, Vec2 low, Vec2 high, double step, Vec2 *pair) {
    Rect rect = caption_row(row);
    bool changed = ui_number(row->ui, rect_column(rect, 0, 2, 5), "", (Scale){low.x, high.x, step, "x %g"}, &pair->x);
    changed |= ui_number(row->ui, rect_column(rect, 1, 2, 5), "", (Scale){low.z, high.z, step, "z %g"}, &pair->z);
    return changed;
}

static bool edit_vec2(const Row *row) {
    return edit_pair(row, (Vec2){-MAX_PLACE, -MAX_PLACE}, (Vec2){MAX_PLACE, MAX_PLACE}, 0.25, member_of(row));
}

static bool edit_point(const Row *row) {
    const Lattice *lattice = &row->inspector->open->level.lattice;
    Point *point = member_of(row);
    Vec2 pair = {point->column, point->row};
    bool changed = edit_pair(row, (Vec2){0, 0}, (Vec2){lattice->columns - 1, lattice->rows - 1}, 1, &pair);
    *point = (Point){round_to_int(pair.x), round_to_int(pair.z)};
    return changed;
}

static bool edit_number(const Row *row, double *value) {
    const Field *field = row->field;
    return ui_number(row->ui, ui_small_row(row->ui, row->body), row->label,
                     (Scale){field->low, field->high, field->step, NULL}, value);
}

static bool edit_whole(const Row *row) {
    int *whole = member_of(row);
    double value = *whole;
    bool changed = edit_number(row, &value);
    *whole = round_to_int(value);
    return changed;
}

static bool edit_kind(const Row *row) {
    KindWords titles = kind_titles(row->field->kinds);
    return ui_choice(row->ui, ui_small_row(row->ui, row->body), row->label, titles.items, row->field->kinds->count,
                     member_of(row));
}

static void remember_author(Game *game, const char *author) {
    utf8_copy(game->settings.author, sizeof game->settings.author, author);
    game_save_settings(game);
}

static void draw_words(const Row *row) {
    enum { ROOM_TO_TYPE = 400 };
    char **words = member_of(row);
    size_t size = strlen(*words) + ROOM_TO_TYPE;
    char *typed = NEW(char, size);
    utf8_copy(typed, size, *words);
    if (ui_field(row->ui, ui_small_row(row->ui, row->body), row->label, typed, size)) {
        *words = typed;
        apply_row(row);
        if (field_member(row->field, &row->inspector->open->level) == &row->inspector->open->level.author)
            remember_author(row->inspector->game, typed);
    }
    free(typed);
}

static void draw_curve(const Row *row) {
    OpenLevel *open = row->inspector->open;
    Thing thing = row->thing;
    int count = ((const Places *)member_of(row))->count;
    bool changed = false;
    if (count == 0 && curve_is_alternative(thing))
        changed = ui_button(row->ui, ui_small_row(row->ui, row->body), tr("Turn it into a curve")) &&
                  curve_convert(&open->level, thing);
    if (count > 0 && !curve_is_alternative(thing)) {
        Rect rect = caption_row(row);
        changed = !curve_is_outline(thing) &&
                  ui_button(row->ui, rect_cut_left(&rect, rect.w / 2, 5), tr("Round off")) &&
                  curve_round_off(&open->level, thing);
        if (ui_button(row->ui, rect, tr("Remove"))) {
            *(Places *)member_of(row) = (Places){0};
            apply_row(row);
            level_apply_outline(&open->level);
        }
    }
    if (changed)
        open_level_changed(open, CHANGE_ANY);
}

// For NULL, their kinds' own.
static void give_body(void *owner, const Shape *shape) {
    Inspector *inspector = owner;
    Thing first = selection_first(inspector->selection, &inspector->open->level);
    const Field *field = thing_field_of_type(first, FIELD_SHAPE);
    void *source = memory_new(1, THING_TYPES[first.type].size);
    *(const Shape **)field_member(field, source) = shape;
    apply(inspector, first, field, source);
    free(source);
}

static void draw_body(const Row *row) {
    Game *game = row->inspector->game;
    const Shape *shape = *(Shape **)member_of(row);
    BodyTaker taker = {give_body, row->inspector};
    Rect rect = caption_row(row);
    if (ui_button(row->ui, rect_cut_left(&rect, 0.38 * rect.w, 5), tr("Lab"))) {
        BlobKind kind = *(const BlobKind *)field_member(thing_field_of_type(row->thing, FIELD_KIND), row->copy);
        Shape usual;
        kind_shape(kind, &usual);
        game->routes->lab(game, NULL, &(LabOptions){shape ? shape : &usual, kind, taker});
    }
    if (ui_button(row->ui, rect_column(rect, 0, 2, 5), tr("Saved")))
        game->routes->saved_bodies(game, taker);
    if (ui_button_with(row->ui, rect_column(rect, 1, 2, 5), (Button){.label = tr("Usual"), .disabled = !shape}))
        give_body(row->inspector, NULL);
}

// True if the copy has changed, and the level is yet to follow.
static bool edit_value(const Row *row) {
    switch (row->field->type) {
    case FIELD_KIND:
        return edit_kind(row);
    case FIELD_PLACE:
    case FIELD_VECTOR:
        return edit_vec2(row);
    case FIELD_POINT:
        return edit_point(row);
    case FIELD_NUMBER:
        return edit_number(row, member_of(row));
    case FIELD_WHOLE:
        return edit_whole(row);
    case FIELD_FLAG:
        return ui_toggle(row->ui, ui_small_row(row->ui, row->body), row->label, member_of(row));
    case FIELD_NAME:
        return ui_field(row->ui, ui_small_row(row->ui, row->body), row->label, member_of(row), DOOR_NAME_SIZE);
    case FIELD_COLOUR:
        return colour_rows_draw(row->inspector->game, row->body, member_of(row));
    case FIELD_WORDS:
        draw_words(row);
        break;
    case FIELD_PLACES:
        draw_curve(row);
        break;
    case FIELD_SHAPE:
        draw_body(row);
        break;
    }
    return false;
}

// For a field that has just been switched on, where the usual value would be of no use.
static void suggest_value(const Row *row) {
    const Level *level = &row->inspector->open->level;
    const void *own = field_member(row->field, thing_struct(level, row->thing));
    if (own == &level->par)
        *(double *)member_of(row) = level_par(level);
    else if (own == &level->water)
        *(double *)member_of(row) = greater(floor(10 * surface_lowest(&level->lattice) - 5) / 10, -MAX_PLACE);
    else if (row->field->type == FIELD_VECTOR)
        *(Vec2 *)member_of(row) = (Vec2){3, 0};
    else if (row->field->type == FIELD_COLOUR)
        *(unsigned *)member_of(row) = COLOUR_ROWS_FIRST;
}

// The help of a curve or a body is about files.
static void explain(const Row *row) {
    if (row->field->help && row->field->type != FIELD_PLACES && row->field->type != FIELD_SHAPE)
        ui_tip(row->ui, tr(row->field->help));
}

// For a field that need have no value. Returns whether it has one.
static bool draw_switch(const Row *row, bool *given) {
    if (ui_toggle(row->ui, ui_small_row(row->ui, row->body), row->label, given)) {
        if (*given)
            suggest_value(row);
        apply_row(row);
    }
    explain(row);
    return *given;
}

static void draw_row(Row row) {
    bool *given = field_given(row.field, row.copy);
    if (given && !draw_switch(&row, given))
        return;
    if (given)
        row.label = "";
    if (edit_value(&row))
        apply_row(&row);
    explain(&row);
}

// The rows come in this order. Places are last, as the pointer sets them best.
typedef enum Section { SECTION_LOOKS, SECTION_VALUES, SECTION_PLACES } Section;

static Section section_of(Thing thing, const Field *field) {
    if (field->type == FIELD_PLACE || field->type == FIELD_PLACES || field->type == FIELD_POINT)
        return SECTION_PLACES;
    bool is_look = field->type == FIELD_KIND || field->type == FIELD_SHAPE || field->type == FIELD_COLOUR;
    return is_look && thing.type != THING_LEVEL ? SECTION_LOOKS : SECTION_VALUES;
}

// Only the tutorial's holes have a lesson.
static bool is_shown(const Level *level, const Field *field, const void *owner) {
    return field_applies(field, owner) && (field_member(field, owner) != &level->lesson || *level->lesson);
}

static void draw_section(Inspector *inspector, Rect *body, Thing thing, Section section) {
    Fields fields = thing_fields(thing);
    size_t size = thing.type == THING_LEVEL ? sizeof(Level) : THING_TYPES[thing.type].size;
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        const void *owner = thing_struct(&inspector->open->level, thing);
        if (section_of(thing, field) != section || !is_shown(&inspector->open->level, field, owner))
            continue;
        void *copy = memory_copy(owner, 1, size);
        draw_row((Row){inspector, inspector->game->ui, body, thing, field, copy, tr(field->label)});
        free(copy);
    }
}

static void draw_digging(Inspector *inspector, Rect *body, Area *area) {
    Level *level = &inspector->open->level;
    Button dig = {.label = tr("Dig it out"), .look = pond_is_dry(level, area) ? BUTTON_PRIMARY : BUTTON_PLAIN};
    if (SURFACE_KINDS[area->kind].is_water &&
        ui_button_with(inspector->game->ui, ui_small_row(inspector->game->ui, body), dig)) {
        pond_dig(level, area);
        open_level_changed(inspector->open, CHANGE_ANY);
    }
}

void inspector_draw_selection(Inspector *inspector, Rect *body) {
    Level *level = &inspector->open->level;
    Thing first = selection_first(inspector->selection, level);
    draw_section(inspector, body, first, SECTION_LOOKS);
    draw_section(inspector, body, first, SECTION_VALUES);
    if (selection_count(inspector->selection, level) > 1)
        return;
    if (first.type == THING_SURFACE)
        draw_digging(inspector, body, thing_struct(level, first));
    draw_section(inspector, body, first, SECTION_PLACES);
}

void inspector_draw_group(Inspector *inspector, Rect *body, const Fields *group) {
    draw_section(inspector, body, thing_of_level(group), SECTION_VALUES);
    draw_section(inspector, body, thing_of_level(group), SECTION_PLACES);
    draw_section(inspector, body, thing_of_second_curve(group), SECTION_PLACES);
}
