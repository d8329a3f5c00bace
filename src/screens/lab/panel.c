// The lab's panel and buttons.
#include "edit/metaballs.h"
#include "language/language.h"
#include "level/bounds.h"
#include "level/obj.h"
#include "screens/lab/breeding.h"
#include "screens/lab/lab.h"
#include "ui/theme.h"
#include "view/files/file_saving.h"
#include "view/menus/colour_rows.h"

enum { PANEL_WIDTH = 340, BUTTON = 48 };

void lab_delete_selected(Lab *lab) {
    if (lab->selected < 0 || !metaballs_delete(&lab->shape, lab->selected, lab->mirror))
        return;
    lab->selected = lab->hovered = -1;
    lab->uncommitted = true;
    audio_cue(lab->game->audio, CUE_DELETE);
}

static void add_ball(Lab *lab, Growth growth) {
    lab->selected = metaballs_grow(&lab->shape, growth, lab->mirror);
    lab->uncommitted = true;
    audio_cue(lab->game->audio, CUE_PLACE);
}

static void inspect_balls(Lab *lab, Rect *body) {
    Ui *ui = lab->game->ui;
    lab->uncommitted |= ui_field(ui, ui_small_row(ui, body), tr("Name"), lab->shape.name, sizeof lab->shape.name);
    lab->uncommitted |= ui_number(ui, ui_small_row(ui, body), tr("Threshold"),
                                  (Scale){MIN_THRESHOLD, MAX_THRESHOLD, 0.05, NULL}, &lab->shape.threshold);
    ui_toggle(ui, ui_small_row(ui, body), tr("Mirror"), &lab->mirror);
    Rect row = ui_small_row(ui, body);
    if (ui_button(ui, rect_column(row, 0, 3, 6), tr("Limb")))
        add_ball(lab, GROWTH_LIMB);
    if (ui_button(ui, rect_column(row, 1, 3, 6), tr("Lump")))
        add_ball(lab, GROWTH_LUMP);
    if (ui_button(ui, rect_column(row, 2, 3, 6), tr("Hollow")))
        add_ball(lab, GROWTH_HOLLOW);
    if (lab->selected < 0) {
        ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM),
                     tr("Add a ball with these buttons. Drag one to move it, or click it to size and weigh it."));
        return;
    }
    Metaball ball = lab->shape.balls[lab->selected];
    bool changed = ui_slider(ui, ui_small_row(ui, body), tr("Radius"),
                             (Scale){0.05, greater(1.2, ball.radius), 0.01, "%.2f m"}, &ball.radius);
    changed |= ui_slider(ui, ui_small_row(ui, body), tr("Weight"),
                         (Scale){lesser(-3, ball.weight), greater(3, ball.weight), 0.05, "%.2f"}, &ball.weight);
    if (changed)
        metaballs_set(&lab->shape, lab->selected, ball, lab->mirror);
    lab->uncommitted |= changed;
    if (ui_button_with(ui, ui_small_row(ui, body),
                       (Button){.label = tr("Delete"), .icon = ICON_TRASH, .look = BUTTON_DANGER}))
        lab_delete_selected(lab);
}

static void inspect_looks(Lab *lab, Rect *body) {
    Shape *shape = &lab->shape;
    KindWords titles = kind_titles(&BLOB_TABLE);
    ui_choice(lab->game->ui, ui_small_row(lab->game->ui, body), tr("Kind"), titles.items, BLOB_KIND_COUNT, &lab->gait);
    if (ui_toggle(lab->game->ui, ui_small_row(lab->game->ui, body), tr("Own colour"), &shape->has_colour)) {
        shape->colour = COLOUR_ROWS_FIRST;
        lab->uncommitted = true;
    }
    if (shape->has_colour)
        lab->uncommitted |= colour_rows_draw(lab->game, body, &shape->colour);
}

static void inspect_cubes(Lab *lab, Rect *body) {
    Ui *ui = lab->game->ui;
    ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM),
                 tr("Golden points of the grid are inside the body. Each cube with corners on both sides gets a few "
                    "triangles of skin."));
    ui_slider(ui, ui_small_row(ui, body), tr("Cell"), (Scale){0.04, 0.25, 0.01, "%.2f m"}, &lab->cubes.cell);
    ui_toggle(ui, ui_small_row(ui, body), tr("Vertices at midpoints"), &lab->cubes.midpoints);
    ui_textf(ui, ui_small_row(ui, body), TEXT_CAPTION, tr("Triangles: %d"), lab->cubes.skin.triangle_count);
}

static void draw_traits(Lab *lab, Rect *body) {
    const char *flaws[FLAW_COUNT] = {NULL,
                                     tr("It has no skin."),
                                     tr("It is too big for Arcade."),
                                     tr("It is in pieces."),
                                     tr("It floats."),
                                     tr("It would topple."),
                                     tr("A ball would roll under it.")};
    traits_draw(lab->game->ui, body, &lab->traits, 22);
    if (lab->traits.flaw)
        ui_text(lab->game->ui, ui_small_row(lab->game->ui, body), text_coloured(TEXT_CAPTION, UI_RED),
                flaws[lab->traits.flaw]);
}

static void export_skin(Lab *lab) {
    Skin skin;
    Error error;
    if (!mesher_run_shape(lab->cubes.mesher, &lab->shape, mesher_default_cell(&lab->shape), &skin, &error)) {
        game_report(lab->game, tr("It could not be saved"), &error);
        return;
    }
    Text text = {0};
    obj_write_skin(&skin, &text);
    save_and_tell(lab->game, fresh_path(lab->game, "blobs", lab->shape.name, ".obj").text, &text);
    text_free(&text);
}

static void draw_file_buttons(Lab *lab, Rect *row) {
    Ui *ui = lab->game->ui;
    if (ui_button_with(ui, rect_cut_left(row, row->h, UI_GAP),
                       (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_PAUSE}))
        document_leave(&lab->document, false);
    document_draw_buttons(&lab->document, row);
    if (ui_button_with(ui, rect_cut_left(row, row->h, UI_GAP), (Button){.icon = ICON_DUPLICATE, .tip = tr("Save as")}))
        document_save_as(&lab->document);
    if (ui_button_with(ui, rect_cut_left(row, row->h, UI_GAP), (Button){.icon = ICON_SHARE, .tip = tr("Export OBJ")}))
        export_skin(lab);
}

static void draw_body_buttons(Lab *lab, Rect row) {
    Game *game = lab->game;
    double width = lesser(130, (row.w - 2 * UI_GAP) / 3.5);
    Button put = {
        .label = tr("Put in the level"), .look = BUTTON_PRIMARY, .disabled = lab->traits.flaw == FLAW_NO_SKIN};
    if (lab->level.take && ui_button_with(game->ui, rect_cut_right(&row, 1.5 * width, UI_GAP), put)) {
        lab->level.take(lab->level.owner, &lab->shape);
        lab->document.given_up = true;
        game_pop(game);
    }
    if (ui_button_with(game->ui, rect_cut_right(&row, width, UI_GAP),
                       (Button){.label = tr("Breed"), .icon = ICON_DICE}))
        breeding_open(game, &lab->shape, (BodyTaker){lab_take_body, lab});
    if (ui_button_with(game->ui, rect_cut_right(&row, width, UI_GAP),
                       (Button){.label = tr("Open"), .icon = ICON_FOLDER}))
        lab_choose_file(lab);
}

LabLayout lab_layout(const Game *game) {
    Rect room = ui_screen(game->ui);
    LabLayout layout = {.buttons = rect_cut_bottom(&room, BUTTON, UI_GAP)};
    if (ui_is_narrow(game->ui)) {
        layout.more_buttons = rect_cut_bottom(&room, BUTTON, UI_GAP);
        layout.panel = rect_cut_bottom(&room, room.h / 2, UI_GAP);
    } else {
        layout.panel = rect_cut_right(&room, PANEL_WIDTH, UI_GAP);
    }
    layout.title = rect_cut_top(&room, 38, UI_GAP);
    layout.body = room;
    return layout;
}

void lab_draw_hud(Lab *lab) {
    static const char *const VIEWS[] = {TRANSLATABLE("Shape"), TRANSLATABLE("Looks"), TRANSLATABLE("Cubes")};
    Ui *ui = lab->game->ui;
    LabLayout layout = lab_layout(lab->game);
    draw_file_buttons(lab, &layout.buttons);
    draw_body_buttons(lab, layout.more_buttons.w > 0 ? layout.more_buttons : layout.buttons);
    Rect view = ui_panel(ui, layout.panel);
    canvas_text_start(lab->game->canvas, layout.title, text_shadowed(TEXT_HEADING),
                      *lab->shape.name ? lab->shape.name : tr("Lab"));
    ui_tabs(ui, ui_small_row(ui, &view), VIEWS, COUNT_OF(VIEWS), &lab->view);
    Rect traits = rect_cut_bottom(&view, 100, UI_GAP);
    Rect body = ui_scroll_begin(ui, view, &lab->scroll);
    if (lab->view == VIEW_BALLS)
        inspect_balls(lab, &body);
    else if (lab->view == VIEW_LOOKS)
        inspect_looks(lab, &body);
    else
        inspect_cubes(lab, &body);
    ui_scroll_end(ui, body);
    draw_traits(lab, &traits);
    document_draw_question(&lab->document);
}
