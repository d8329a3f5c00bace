// The menu over a game in progress.
#include "base/memory.h"
#include "language/language.h"
#include "screens/routes.h"

static void draw_ui(Game *game, void *self) {
    const PauseMenu *menu = self;
    Ui *ui = game->ui;
    int count = 0;
    while (count < MAX_PAUSE_ITEMS && menu->items[count].label)
        count++;
    int columns = ui_is_low(ui) ? 2 : 1;
    int rows = (count + 4 + columns - 1) / columns;
    Rect body =
        ui_window(ui, 40 + 380 * columns, 86 + rows * (UI_ROW + UI_GAP), menu->title ? tr(menu->title) : tr("Paused"));
    Cells cells = ui_cells(ui, &body, count + 4, columns, UI_ROW);
    int next = 0;
    if (ui_button_with(ui, ui_cell(cells, next++),
                       (Button){.label = tr("Resume"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY}) ||
        ui_back(ui))
        game_pop(game);
    for (const PauseItem *item = menu->items; item < menu->items + count; item++) {
        if (ui_button_with(ui, ui_cell(cells, next++), (Button){.label = tr(item->label), .icon = item->icon})) {
            game_pop(game);
            item->choose(game, menu->owner);
        }
    }
    if (ui_button_with(ui, ui_cell(cells, next++), (Button){.label = tr("Settings"), .icon = ICON_GEAR}))
        options_open(game);
    if (ui_button_with(ui, ui_cell(cells, next++), (Button){.label = tr("Controls"), .icon = ICON_HELP}))
        controls_open(game, game_base_groups(game));
    if (ui_button_with(ui, ui_cell(cells, next), (Button){.label = tr("Leave"), .icon = ICON_POWER})) {
        game_pop(game);
        menu->leave ? menu->leave(game, menu->owner) : game_pop(game);
    }
}

static const Screen SCREEN = {
    .name = "pause", .groups = GROUP_MENU, .is_popup = true, .draw_ui = draw_ui, .close = screen_free};

void pause_open(Game *game, PauseMenu menu) {
    game_push(game, &SCREEN, memory_copy(&menu, 1, sizeof menu));
}
