#include "screens/campaign/title_menu.h"

#include "campaign/daily.h"
#include "campaign/endless.h"
#include "platform/fresh_seed.h"
#include "platform/host.h"
#include "screens/campaign/play_hole.h"
#include "screens/routes.h"

enum { MENU_WIDTH = 400, TILE_HEIGHT = 92, WIDEST_TILE = 132, GROUP_GAP = 28, TILE_GAP = 8 };

// A mode in the row along the bottom.
typedef struct ModeTile {
    const char *group; // the heading that starts here, or NULL to go on under the last
    const char *label;
    const char *tip;
    Icon icon;
    unsigned colour;
    void (*open)(Game *game);
} ModeTile;

static void open_arcade(Game *game) {
    game->routes->arcade(game, fresh_seed());
}

static void open_rush(Game *game) {
    game->routes->rush_courses(game);
}

static void open_brawl(Game *game) {
    game->routes->brawl(game, fresh_seed());
}

static void open_party(Game *game) {
    game->routes->party(game);
}

static void open_my_levels(Game *game) {
    game->routes->my_levels(game, "");
}

static void open_editor(Game *game) {
    game->routes->editor(game, NULL);
}

// A new mode is one row.
static const ModeTile TILES[] = {
    {TRANSLATABLE("In real time"), TRANSLATABLE("Rush"), TRANSLATABLE("Race the clock by bending the ground"),
     ICON_STOPWATCH, 0xffcf48, open_rush},
    {NULL, TRANSLATABLE("Arcade"), TRANSLATABLE("Steer by bending the ground, and pop every wave"), ICON_BOLT, 0xffcf48,
     open_arcade},
    {TRANSLATABLE("With friends"), TRANSLATABLE("Brawl"), TRANSLATABLE("Up to four balls at once, on one ground"),
     ICON_CROWN, 0xff8fc8, open_brawl},
    {NULL, TRANSLATABLE("Party"), TRANSLATABLE("Take turns on a course, with one mouse"), ICON_PEOPLE, 0xff8fc8,
     open_party},
    {TRANSLATABLE("Make and share"), TRANSLATABLE("My levels"), TRANSLATABLE("Your own holes and courses"), ICON_FOLDER,
     0x62c8ff, open_my_levels},
    {NULL, TRANSLATABLE("Editor"), TRANSLATABLE("Make a hole"), ICON_PENCIL, 0x62c8ff, open_editor},
};

// The letters ride a wave of ground.
static void draw_logo(Game *game, Rect box) {
    static const char NAME[] = "Terraputt";
    TextStyle style = text_shadowed(text_sized(TEXT_TITLE, 80 / game->settings.text_scale));
    double x = box.x;
    double base = box.y + 62;
    double time = 1.4 * game->time;
    for (int i = 0; NAME[i]; i++) {
        char letter[] = {NAME[i], '\0'};
        double width = canvas_text_width(game->canvas, style, letter);
        canvas_text_at(game->canvas, (Spot){x, base + 6 * sin((x + width / 2) / 55 - time)},
                       text_coloured(style, i < 5 ? UI_GREEN : UI_INK), letter);
        x += width - (i == 0 ? 10 : 0);
    }
    canvas_icon(game->canvas, ICON_FLAG, (Spot){x + 26, base - 2 + 6 * sin((x + 20) / 55 - time)}, 58, UI_RED);
    ui_text(game->ui, (Rect){box.x, box.y + 116, box.w, 26},
            text_shadowed(text_coloured(text_sized(TEXT_LABEL, 19), UI_GOLD)),
            tr("Never hit the ball. Move the ground."));
}

// A small note on a button's top right corner.
static void draw_badge(Game *game, Rect button, Icon icon, Colour colour, const char *text) {
    TextStyle style = text_coloured(text_sized(TEXT_CAPTION, 15), UI_NIGHT);
    double width = *text ? 34 + canvas_text_width(game->canvas, style, text) : 24;
    Rect badge = {button.x + button.w - width - 6, button.y - 15, width, 24};
    canvas_box(game->canvas, rect_inset(badge, -2, -2), 14, UI_NIGHT);
    canvas_box(game->canvas, badge, 12, colour);
    canvas_icon(game->canvas, icon, rect_middle(rect_cut_left(&badge, 24, 0)), 16, UI_NIGHT);
    ui_text(game->ui, badge, style, text);
}

static void draw_daily(Game *game, Rect box) {
    int today = day_today();
    int streak = daily_streak(&game->progress, today);
    Path days = streak > 0 ? path_format("%d", streak) : (Path){""};
    if (ui_button_with(game->ui, box, (Button){.label = tr("Daily hole"), .icon = ICON_CALENDAR}))
        game->routes->daily(game);
    if (daily_is_won(&game->progress, today))
        draw_badge(game, box, ICON_CHECK, UI_GREEN, days.text);
    else if (streak > 0)
        draw_badge(game, box, ICON_FLAME, colour_hex(0xff9d45), days.text);
}

static void draw_puzzles(Game *game, Rect body) {
    Ui *ui = game->ui;
    int stars = campaign_stars(&game->campaign, &game->progress);
    Button play = {.label = stars == 0 ? tr("Play") : tr("Continue"),
                   .icon = ICON_PLAY,
                   .look = BUTTON_PRIMARY,
                   .preferred = true};
    if (ui_button_with(ui, rect_cut_top(&body, 72, 16), play)) {
        const Hole *next = campaign_resume(&game->campaign, &game->progress);
        if (next)
            play_after_events(game, next);
        else
            game->routes->map(game);
    }
    Rect row = rect_cut_top(&body, 52, 16);
    if (ui_button_with(ui, row, (Button){.label = tr("Worlds"), .icon = ICON_FLAG}))
        game->routes->map(game);
    if (stars > 0)
        draw_badge(game, row, ICON_STAR, UI_GOLD, path_format("%d", stars).text);
    row = rect_cut_top(&body, 52, 0);
    draw_daily(game, rect_column(row, 0, 2, UI_GAP));
    row = rect_column(row, 1, 2, UI_GAP);
    if (ui_button_with(ui, row, (Button){.label = tr("Endless"), .icon = ICON_DICE}))
        game->routes->endless(game);
    if (endless_is_running(&game->progress))
        draw_badge(game, row, ICON_FLAG, UI_BLUE, path_format("%d", game->progress.run.holes_won + 1).text);
}

static void draw_tile(Game *game, Rect box, const ModeTile *tile) {
    Touch touch = ui_touch(game->ui, box, tr(tile->label), false);
    ui_tip(game->ui, tr(tile->tip));
    box.y -= 4 * touch.glow;
    Colour colour = colour_hex(tile->colour);
    canvas_gradient(game->canvas, box, UI_RADIUS,
                    colour_fade(colour_mix(UI_PANEL, colour, 0.14 + 0.2 * touch.glow), 0.94),
                    colour_fade(colour_mix(UI_PANEL, UI_RAISED, touch.glow), 0.94));
    ui_focus_ring(game->ui, box, UI_RADIUS, touch);
    box = rect_inset(box, 6, 8);
    ui_text(game->ui, rect_cut_bottom(&box, 24, 0), text_centred(text_sized(TEXT_LABEL, 17)), tr(tile->label));
    canvas_icon(game->canvas, tile->icon, rect_middle(box), 38 + 4 * touch.glow, colour);
    if (touch.pressed)
        tile->open(game);
}

static void draw_tiles(Game *game, Rect row) {
    double gaps = 0;
    for (int i = 1; i < COUNT_OF(TILES); i++)
        gaps += TILES[i].group ? GROUP_GAP : TILE_GAP;
    double width = lesser((row.w - gaps) / COUNT_OF(TILES), WIDEST_TILE);
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        const ModeTile *tile = &TILES[i];
        if (i > 0)
            rect_cut_left(&row, 0, tile->group ? GROUP_GAP : TILE_GAP);
        if (tile->group)
            ui_text(game->ui, (Rect){row.x + 4, row.y - 28, 2 * width, 22},
                    text_shadowed(text_coloured(TEXT_CAPTION, colour_hex(tile->colour))), tr(tile->group));
        draw_tile(game, rect_cut_left(&row, width, 0), tile);
    }
}

static bool corner_button(Game *game, Rect *row, Icon icon, const char *tip) {
    return ui_button_with(game->ui, rect_cut_right(row, ui_finger_size(game->ui, row->h, 6), 6),
                          (Button){.icon = icon, .tip = tip, .look = BUTTON_QUIET});
}

static void draw_corner(Game *game, Rect row) {
    if (!host_is_page() && corner_button(game, &row, ICON_POWER, tr("Quit")))
        game_quit(game);
    if (corner_button(game, &row, ICON_GEAR, tr("Settings")))
        game->routes->options(game);
    if (corner_button(game, &row, ICON_HELP, tr("Credits")))
        game->routes->credits(game);
    rect_cut_right(&row, 14, 0);
    if (corner_button(game, &row, ICON_PASTE, tr("Paste a code")))
        game->routes->paste(game, NULL);
    if (corner_button(game, &row, ICON_FLASK, tr("Blob lab")))
        game->routes->lab(game, NULL, NULL);
    if (corner_button(game, &row, ICON_TROPHY, tr("High scores")))
        game->routes->high_scores(game, game->settings.slow_arcade);
    if (corner_button(game, &row, ICON_MEDAL, tr("Balls and trails")))
        game->routes->styles(game);
}

static void draw_upright(Game *game) {
    enum { COLUMNS = 3 };
    Rect bounds = canvas_bounds(game->canvas);
    Rect screen = rect_inset(ui_screen(game->ui), 8, 8);
    canvas_gradient(game->canvas, rect_cut_top(&bounds, 440, 0), 0, UI_NIGHT, colour_fade(UI_NIGHT, 0));
    canvas_gradient(game->canvas, rect_cut_bottom(&bounds, 600, 0), 0, colour_fade(UI_NIGHT, 0), UI_NIGHT);
    Rect corner = rect_cut_top(&screen, 52, 0);
    draw_logo(game, rect_centred(rect_cut_top(&screen, 150, 0), MENU_WIDTH, 150));
    int rows = (COUNT_OF(TILES) + COLUMNS - 1) / COLUMNS;
    Rect tiles = rect_cut_bottom(&screen, rows * (TILE_HEIGHT + UI_GAP), GROUP_GAP);
    draw_puzzles(game, rect_cut_bottom(&screen, 208, 0));
    Cells cells = ui_cells(game->ui, &tiles, COUNT_OF(TILES), COLUMNS, TILE_HEIGHT);
    for (int i = 0; i < COUNT_OF(TILES); i++)
        draw_tile(game, ui_cell(cells, i), &TILES[i]);
    draw_corner(game, corner);
}

static void draw_wide(Game *game) {
    Rect bounds = canvas_bounds(game->canvas);
    Rect screen = rect_inset(ui_screen(game->ui), 20, 8);
    canvas_sweep(game->canvas, (Rect){0, 0, MENU_WIDTH + 200, bounds.h}, colour_fade(UI_NIGHT, 0.9),
                 colour_fade(UI_NIGHT, 0));
    canvas_gradient(game->canvas, rect_cut_bottom(&bounds, 230, 0), 0, colour_fade(UI_NIGHT, 0),
                    colour_fade(UI_NIGHT, 0.92));
    Rect tiles = rect_cut_bottom(&screen, TILE_HEIGHT, 40);
    Rect column = ui_box(rect_cut_left(&screen, MENU_WIDTH, 0), MENU_WIDTH, 420);
    bool is_low = column.h < 420;
    draw_logo(game, rect_moved(rect_cut_top(&column, 150, is_low ? column.h - 358 : 44), 0, is_low ? -24 : 0));
    draw_puzzles(game, column);
    draw_tiles(game, tiles);
    draw_corner(game, rect_cut_top(&screen, 46, 0));
}

void title_menu_draw(Game *game) {
    if (ui_is_narrow(game->ui))
        draw_upright(game);
    else
        draw_wide(game);
    if (input_pressed(&game->input, ACTION_PASTE_CODE))
        game->routes->paste(game, NULL);
}
