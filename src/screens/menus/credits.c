#include "base/memory.h"
#include "language/language.h"
#include "screens/routes.h"

// The names of the languages that a model translated.
static const char *model_translated(const Languages *languages) {
    const char *names = "";
    for (int i = 0; i < languages->count; i++)
        if (languages->all[i].is_model_translated)
            names = phrase("%s%s%s", names, *names ? ", " : "", languages->all[i].name);
    return names;
}

static void draw_ui(Game *game, void *self) {
    Ui *ui = game->ui;
    Rect body = ui_window(ui, 700, 480, "Terraputt " TERRAPUTT_VERSION), foot = rect_cut_bottom(&body, UI_ROW, UI_GAP);
    const char *lines[] = {
        tr("The game, its holes, pictures and music are by the Terraputt authors, under the MIT licence."),
        phrase(tr("Model-translated: %s."), model_translated(self)),
        tr("The typefaces are Quicksand and Comfortaa, under the SIL Open Font License, and WenQuanYi Micro Hei, under "
           "the Apache License."),
        phrase(tr("It is built on %s."), "SDL, SDL_mixer, FreeType, HarfBuzz, FriBidi, libunistring, Fontconfig, GLEW, "
                                         "cglm, LibYAML, stb, zlib, libzip, GIFLIB")};
    for (int i = 0; i < COUNT_OF(lines); i++)
        ui_text(ui, rect_cut_top(&body, i == 1 ? 46 : 80, UI_GAP), text_centred(TEXT_BODY), lines[i]);
    if (ui_button_with(ui, rect_centred(foot, 240, foot.h), (Button){.label = tr("Done"), .look = BUTTON_PRIMARY}) ||
        ui_back(ui))
        game_pop(game);
}

static const Screen SCREEN = {
    .name = "credits", .groups = GROUP_MENU, .is_popup = true, .draw_ui = draw_ui, .close = screen_free};

void credits_open(Game *game) {
    Languages languages = languages_list(game->folders.data.text);
    game_push(game, &SCREEN, memory_copy(&languages, 1, sizeof languages));
}
