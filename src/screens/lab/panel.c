// The lab's panel and buttons.
#include "edit/metaballs.h"
#include "level/bounds.h"
#include "level/obj.h"
#include "platform/language.h"
#include "screens/lab/bench.h"
#include "screens/lab/breeding.h"
#include "ui/theme.h"
#include "view/file_saving.h"

enum { PANEL_WIDTH = 340, BUTTON = 52 };

void bench_delete_selected(Bench *bench) {
    if (bench->selected < 0 || !metaballs_delete(&bench->shape, bench->selected, bench->mirror))
        return;
    bench->selected = bench->hovered = -1;
    bench->uncommitted = true;
    audio_cue(bench->game->audio, CUE_DELETE);
}

static void add_ball(Bench *bench, Vec3 at, double weight) {
    bench->selected = metaballs_add(&bench->shape, (Metaball){at, 0.3, weight}, bench->mirror);
    bench->uncommitted = true;
    audio_cue(bench->game->audio, CUE_PLACE);
}

static void inspect_balls(Bench *bench, Rect *body) {
    Ui *ui = bench->game->ui;
    bench->uncommitted |= ui_field(ui, ui_small_row(body), tr("Name"), bench->shape.name, sizeof bench->shape.name);
    bench->uncommitted |= ui_number(ui, ui_small_row(body), tr("Threshold"),
                                    (Scale){MIN_THRESHOLD, MAX_THRESHOLD, 0.05, NULL}, &bench->shape.threshold);
    ui_toggle(ui, ui_small_row(body), tr("Mirror"), &bench->mirror);
    Rect row = ui_small_row(body);
    if (ui_button(ui, rect_column(row, 0, 3, 6), tr("Limb")))
        add_ball(bench, (Vec3){0.42, 0.45, 0.1}, 1);
    if (ui_button(ui, rect_column(row, 1, 3, 6), tr("Lump")))
        add_ball(bench, (Vec3){0, 0.85, 0}, 1);
    if (ui_button(ui, rect_column(row, 2, 3, 6), tr("Hollow")))
        add_ball(bench, (Vec3){0, 0.4, 0.35}, -1);
    if (bench->selected < 0) {
        ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM),
                     tr("Add a ball with these buttons. Drag one to move it, or click it to size and weigh it."));
        return;
    }
    Metaball ball = bench->shape.balls[bench->selected];
    bool changed = ui_slider(ui, ui_small_row(body), tr("Radius"),
                             (Scale){0.05, greater(1.2, ball.radius), 0.01, "%.2f m"}, &ball.radius);
    changed |= ui_slider(ui, ui_small_row(body), tr("Weight"),
                         (Scale){lesser(-3, ball.weight), greater(3, ball.weight), 0.05, "%.2f"}, &ball.weight);
    if (changed)
        metaballs_set(&bench->shape, bench->selected, ball, bench->mirror);
    bench->uncommitted |= changed;
    if (ui_button_with(ui, ui_small_row(body),
                       (Button){.label = tr("Delete"), .icon = ICON_TRASH, .look = BUTTON_DANGER}))
        bench_delete_selected(bench);
}

static void inspect_cubes(Bench *bench, Rect *body) {
    Ui *ui = bench->game->ui;
    ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM),
                 tr("Golden points of the grid are inside the body. Each cube with corners on both sides gets a few "
                    "triangles of skin."));
    ui_slider(ui, ui_small_row(body), tr("Cell"), (Scale){0.04, 0.25, 0.01, "%.2f m"}, &bench->cell);
    ui_toggle(ui, ui_small_row(body), tr("Vertices at midpoints"), &bench->midpoints);
    ui_textf(ui, ui_small_row(body), TEXT_CAPTION, tr("Triangles: %d"), bench->triangles);
}

static void draw_traits(Bench *bench, Rect *body) {
    const char *flaws[FLAW_COUNT] = {NULL,
                                     tr("It has no skin."),
                                     tr("It is too big for Arcade."),
                                     tr("It is in pieces."),
                                     tr("It floats."),
                                     tr("It would topple."),
                                     tr("A ball would roll under it.")};
    traits_draw(bench->game->ui, body, &bench->traits, 22);
    if (bench->traits.flaw)
        ui_text(bench->game->ui, ui_small_row(body), text_coloured(TEXT_CAPTION, UI_RED), flaws[bench->traits.flaw]);
}

static void export_skin(Bench *bench) {
    Skin skin;
    Error error;
    if (!mesher_run_shape(bench->mesher, &bench->shape, mesher_default_cell(&bench->shape), &skin, &error)) {
        game_report(bench->game, tr("It could not be saved"), &error);
        return;
    }
    Text text = {0};
    obj_write_skin(&skin, &text);
    save_and_tell(bench->game, fresh_path(bench->game, "blobs", bench->shape.name, ".obj").text, &text);
    text_free(&text);
}

static void draw_buttons(Bench *bench, Rect row) {
    Game *game = bench->game;
    if (ui_button_with(game->ui, rect_cut_left(&row, BUTTON, 2 * UI_GAP),
                       (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_PAUSE}))
        document_leave(&bench->document, false);
    document_draw_buttons(&bench->document, &row);
    if (bench->commission.take && ui_button_with(game->ui, rect_cut_right(&row, 200, UI_GAP),
                                                 (Button){.label = tr("Put in the level"),
                                                          .look = BUTTON_PRIMARY,
                                                          .disabled = bench->traits.flaw == FLAW_NO_SKIN})) {
        bench->commission.take(bench->commission.owner, &bench->shape);
        bench->document.given_up = true;
        game_pop(game);
    }
    if (ui_button_with(game->ui, rect_cut_right(&row, 170, UI_GAP), (Button){.label = tr("Breed"), .icon = ICON_DICE}))
        breeding_open(game, &bench->shape, bench_adopt, bench);
    if (ui_button(game->ui, rect_cut_right(&row, 170, UI_GAP), tr("Export OBJ")))
        export_skin(bench);
}

void bench_draw_hud(Bench *bench) {
    static const char *const VIEWS[] = {TRANSLATABLE("Shape"), TRANSLATABLE("Walk"), TRANSLATABLE("Cubes")};
    Ui *ui = bench->game->ui;
    Rect screen = ui_screen(ui);
    draw_buttons(bench, rect_cut_bottom(&screen, BUTTON, UI_GAP));
    Rect view = ui_panel(ui, rect_cut_right(&screen, PANEL_WIDTH, UI_GAP));
    canvas_text_start(bench->game->canvas, rect_cut_top(&screen, 38, UI_GAP), text_shadowed(TEXT_HEADING),
                      *bench->shape.name ? bench->shape.name : tr("Lab"));
    ui_tabs(ui, ui_small_row(&view), VIEWS, COUNT_OF(VIEWS), &bench->view);
    Rect traits = rect_cut_bottom(&view, 100, UI_GAP), body = ui_scroll_begin(ui, view, &bench->scroll);
    if (bench->view == VIEW_BALLS)
        inspect_balls(bench, &body);
    else if (bench->view == VIEW_WALK)
        ui_choice(ui, ui_small_row(&body), tr("Kind"), kind_titles(&BLOB_TABLE).items, BLOB_KIND_COUNT, &bench->gait);
    else
        inspect_cubes(bench, &body);
    ui_scroll_end(ui, body);
    draw_traits(bench, &traits);
    document_draw_question(&bench->document);
}
