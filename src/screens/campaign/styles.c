// The screen for choosing a ball and a trail, from those that medals have unlocked.
#include "render/things/styles.h"
#include "base/memory.h"
#include "campaign/awards.h"
#include "screens/campaign/emblems.h"
#include "screens/routes.h"

enum { PANEL_WIDTH = 540, PANEL_HEIGHT = 608, BALL_COLUMNS = 4, TRAIL_COLUMNS = 3 };

typedef struct StylePage {
    const BallStyle *on_show; // the one under the pointer or the focus, or else the chosen one
} StylePage;

static void draw(Game *game, void *self) {
    Camera camera = camera_make(game->target.width, game->target.height);
    camera.target = (Vec3){0, 0.25, 0};
    camera.distance = 5.8;
    camera.pitch = 0.28;
    camera.yaw = -0.2 + 0.1 * sin(0.3 * game->time);
    Rect bounds = canvas_bounds(game->canvas);
    if (ui_is_narrow(game->ui)) {
        camera.distance *= 1.7;
        camera.shift.y = -(PANEL_HEIGHT - UI_ROW) / bounds.h / 2;
    } else {
        camera.shift.x = (PANEL_WIDTH + UI_MARGIN) / bounds.w / 2;
    }
    scene_exhibit(game->scene, &game->target, &camera,
                  &(Exhibit){.world = WORLD_MEADOW, .time = game->time, .ball = ((StylePage *)self)->on_show});
}

static Colour trail_colour(const TrailStyle *style, double share) {
    if (!style->is_rainbow)
        return colour_mix(style->colour, style->second, share);
    double turn = 2 * PI * share;
    return (Colour){(float)(0.65 + 0.35 * cos(turn)), (float)(0.65 + 0.35 * cos(turn - 2.1)),
                    (float)(0.65 + 0.35 * cos(turn + 2.1)), 1};
}

static Spot wave_at(Rect box, double time, double share) {
    return (Spot){box.x + box.w * (1 - share), rect_middle(box).y + 0.2 * box.h * sin(3 * time - 6 * share)};
}

static void draw_trail(Game *game, const TrailStyle *style, Rect box) {
    enum { PIECES = 20, RADIUS = 10 };
    for (int i = PIECES - 1; i >= 0; i--) {
        double share = (double)i / PIECES;
        Spot at = wave_at(box, game->time, share);
        if (style->width > 0)
            canvas_line(game->canvas, at, wave_at(box, game->time, share + 1.0 / PIECES),
                        greater(lesser(style->width, 1.5) * RADIUS * (1 - share), 1.5), trail_colour(style, share));
        at.y += 14 * share * sin(7.0 * i);
        if (style->size > 0 && i % 2 == 0)
            canvas_disc(game->canvas, at, 1.5 + 3.5 * (1 - share), trail_colour(style, share));
    }
    ball_draw(game->canvas, ball_style_named(game->settings.ball), wave_at(box, game->time, 0), 2 * RADIUS);
}

typedef struct Choice {
    const char *title;
    int medals_needed;
    bool is_chosen;
} Choice;

// Draws all but the picture, and leaves in `*box` the room for that.
static Touch draw_choice(Game *game, Rect *box, Choice choice, bool is_unlocked) {
    Ui *ui = game->ui;
    Touch touch = ui_touch(ui, *box, tr(choice.title), choice.is_chosen);
    canvas_box(game->canvas, *box, UI_RADIUS,
               is_unlocked ? colour_mix(UI_RAISED, UI_INK, 0.08 * touch.glow) : UI_NIGHT);
    if (choice.is_chosen) {
        canvas_outline(game->canvas, *box, UI_RADIUS, 3, UI_GREEN);
        canvas_icon(game->canvas, ICON_CHECK, (Spot){box->x + box->w - 16, box->y + 16}, 18, UI_GREEN);
    }
    ui_focus_ring(ui, *box, UI_RADIUS, touch);
    *box = rect_inset(*box, 6, 6);
    Rect foot = rect_cut_bottom(box, 24, 0);
    if (is_unlocked) {
        ui_text(ui, foot, text_centred(text_sized(TEXT_LABEL, 17)), tr(choice.title));
    } else {
        canvas_icon(game->canvas, ICON_LOCK, (Spot){box->x + box->w - 10, box->y + 10}, 16, UI_DIM);
        ui_textf(ui, foot, text_centred(TEXT_CAPTION), tr_count("%d medal", "%d medals", choice.medals_needed),
                 choice.medals_needed);
    }
    if (touch.pressed && !is_unlocked)
        audio_cue(game->audio, CUE_ERROR);
    return touch;
}

static void draw_balls(Game *game, StylePage *page, Rect *body, int medals) {
    const BallStyle *chosen = ball_style_named(game->settings.ball);
    Cells cells = ui_cells(game->ui, body, BALL_STYLE_COUNT, BALL_COLUMNS, 112);
    page->on_show = chosen;
    for (int i = 0; i < BALL_STYLE_COUNT; i++) {
        const BallStyle *style = &BALL_STYLES[i];
        bool is_unlocked = medals >= medals_for_ball(i);
        Rect box = ui_cell(cells, i);
        Touch touch = draw_choice(game, &box, (Choice){style->title, medals_for_ball(i), style == chosen}, is_unlocked);
        double opacity = canvas_opacity(game->canvas, is_unlocked ? 1 : 0.35);
        ball_draw(game->canvas, style, rect_middle(box), 56 + 6 * touch.glow);
        canvas_opacity(game->canvas, opacity);
        if (touch.lit)
            page->on_show = style;
        if (touch.pressed && is_unlocked) {
            utf8_copy(game->settings.ball, sizeof game->settings.ball, i == 0 ? "" : style->name);
            game_save_settings(game);
        }
    }
}

static void draw_trails(Game *game, Rect *body, int medals) {
    const TrailStyle *chosen = trail_style_named(game->settings.trail);
    Cells cells = ui_cells(game->ui, body, TRAIL_STYLE_COUNT, TRAIL_COLUMNS, 92);
    for (int i = 0; i < TRAIL_STYLE_COUNT; i++) {
        const TrailStyle *style = &TRAIL_STYLES[i];
        bool is_unlocked = medals >= medals_for_trail(i);
        Rect box = ui_cell(cells, i);
        Touch touch =
            draw_choice(game, &box, (Choice){style->title, medals_for_trail(i), style == chosen}, is_unlocked);
        double opacity = canvas_opacity(game->canvas, is_unlocked ? 1 : 0.35);
        draw_trail(game, style, rect_moved(rect_inset(box, 24, 0), -12, 2));
        canvas_opacity(game->canvas, opacity);
        if (touch.pressed && is_unlocked) {
            utf8_copy(game->settings.trail, sizeof game->settings.trail, i == 0 ? "" : style->name);
            game_save_settings(game);
        }
    }
}

static void draw_ui(Game *game, void *self) {
    StylePage *page = self;
    Ui *ui = game->ui;
    int medals = campaign_medals(&game->campaign, &game->progress);
    Rect screen = ui_screen(ui);
    Rect header = rect_cut_top(&screen, UI_ROW, 16);
    Button back = {.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_BACK};
    if (ui_button_with(ui, rect_cut_left(&header, 56, 16), back) || ui_back(ui))
        game_pop(game);
    tally_draw(game, rect_cut_right(&header, 80, 0), ICON_MEDAL, medals, 0);
    ui_text(ui, header, text_shadowed(TEXT_TITLE), tr("Balls and trails"));
    ui_need_room(ui, 0, PANEL_HEIGHT + UI_ROW + 48);
    Rect side = ui_is_narrow(ui) ? rect_cut_bottom(&screen, PANEL_HEIGHT, 0) : rect_cut_left(&screen, PANEL_WIDTH, 0);
    Rect body = ui_panel(ui, ui_box(side, PANEL_WIDTH, PANEL_HEIGHT));
    ui_text(ui, rect_cut_top(&body, 28, 6), TEXT_LABEL, tr("Ball"));
    draw_balls(game, page, &body, medals);
    ui_text(ui, rect_cut_top(&body, 28, 6), TEXT_LABEL, tr("Trail"));
    draw_trails(game, &body, medals);
    ui_text(ui, body, text_coloured(text_sized(TEXT_BODY, 17), UI_DIM),
            tr("Each hole on the map has medals: for taking all its coins, for popping all its blobs, and for using no "
               "hints."));
    ui_text(ui, rect_cut_bottom(&screen, 50, 0), text_shadowed(text_centred(TEXT_TITLE)), tr(page->on_show->title));
}

static const Screen SCREEN = {
    .name = "styles", .groups = GROUP_MENU, .draw = draw, .draw_ui = draw_ui, .close = screen_free};

void styles_open(Game *game) {
    StylePage *page = NEW(StylePage, 1);
    page->on_show = ball_style_named(game->settings.ball);
    game_push(game, &SCREEN, page);
}
