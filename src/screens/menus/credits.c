#include "platform/language.h"
#include "screens/routes.h"

static void draw_ui(Game *game, void *self) {
    (void)self;
    Ui *ui = game->ui;
    Rect body = ui_window(ui, 700, 440, "Terraputt " TERRAPUTT_VERSION), foot = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    const char *lines[] = {
        tr("The game, its holes, pictures and music are by the Terraputt authors, under the MIT licence."),
        tr("The Italian is model-translated."),
        tr("The typeface is Quicksand, by the Quicksand Project Authors, under the SIL Open Font License."),
        tr("It is built on SDL, SDL_mixer, SDL_ttf, FreeType, GLEW, cglm, LibYAML, stb, zlib, libzip and GIFLIB.")};
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_text(ui, rect_cut_top(&body, 62, UI_GAP), text_centred(TEXT_BODY), lines[i]);
    if (ui_button_with(ui, rect_centred(foot, 240, foot.h), (Button){.label = tr("Done"), .look = BUTTON_PRIMARY}) ||
        ui_back(ui))
        game_pop(game);
}

static const Screen SCREEN = {.name = "credits", .groups = GROUP_MENU, .is_popup = true, .draw_ui = draw_ui};

void credits_open(Game *game) {
    game_push(game, &SCREEN, NULL);
}
