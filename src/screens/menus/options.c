// The settings. Each takes effect, and is saved, as it is changed.
#include <stdio.h>

#include "base/memory.h"
#include "campaign/progress_export.h"
#include "game/journal.h"
#include "language/language.h"
#include "platform/host.h"
#include "screens/routes.h"

typedef struct Options {
    int tab;
    bool unsaved;
    Languages languages;
} Options;

static bool choose_size(Game *game, Rect row) {
    static const int SIZES[][2] = {{800, 600},   {1024, 768},  {1280, 720},  {1600, 900}, {1920, 1080},
                                   {2560, 1080}, {2560, 1440}, {3440, 1440}, {3840, 2160}};
    int room_width, room_height, width = game->settings.width, height = game->settings.height, count = 0, chosen = 0,
                                 fitting[COUNT_OF(SIZES)];
    window_room(&game->window, &room_width, &room_height);
    window_free_size(&game->window, &width, &height);
    char names[COUNT_OF(SIZES)][24];
    const char *choices[COUNT_OF(SIZES)];
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        if (i > 0 && (SIZES[i][0] > room_width || SIZES[i][1] > room_height))
            continue;
        chosen = SIZES[i][0] * SIZES[i][1] <= width * height ? count : chosen;
        snprintf(names[count], sizeof names[count], "%d × %d", SIZES[i][0], SIZES[i][1]);
        choices[count] = names[count];
        fitting[count++] = i;
    }
    snprintf(names[chosen], sizeof names[chosen], "%d × %d", width, height);
    if (!ui_choice(game->ui, row, tr("Window"), choices, count, &chosen))
        return false;
    game->settings.width = SIZES[fitting[chosen]][0];
    game->settings.height = SIZES[fitting[chosen]][1];
    window_set_size(&game->window, game->settings.width, game->settings.height);
    return true;
}

static bool draw_picture(Game *game, Rect body) {
    static const char *const QUALITIES[] = {TRANSLATABLE("Low"), TRANSLATABLE("Medium"), TRANSLATABLE("High")};
    Ui *ui = game->ui;
    Settings *settings = &game->settings;
    double cap = settings->frame_cap;
    bool changed = ui_choice(ui, ui_row(&body), tr("Quality"), QUALITIES, QUALITY_COUNT, &settings->quality);
    if (!host_is_page())
        changed |= choose_size(game, ui_row(&body));
    changed |= ui_toggle(ui, ui_row(&body), tr("Full screen"), &settings->full_screen);
    if (!host_is_page())
        changed |= ui_toggle(ui, ui_row(&body), tr("V-sync"), &settings->vsync);
    changed |= ui_slider(ui, ui_row(&body), tr("Frames a second, at most"), (Scale){30, 360, 6, NULL}, &cap);
    settings->frame_cap = (int)cap;
    changed |= ui_toggle(ui, ui_row(&body), tr("Stay sharp when frames are slow"), &settings->full_resolution);
    return changed;
}

static bool percent(Ui *ui, Rect *body, const char *label, double low, double high, double *share) {
    double value = round(100 * *share);
    bool changed = ui_slider(ui, ui_row(body), label, (Scale){low, high, 5, "%.0f%%"}, &value);
    *share = changed ? value / 100 : *share;
    return changed;
}

static bool draw_sound(Game *game, Rect body) {
    bool changed = percent(game->ui, &body, tr("Volume"), 0, 100, &game->settings.volume);
    changed |= percent(game->ui, &body, tr("Music"), 0, 100, &game->settings.music_volume);
    return percent(game->ui, &body, tr("Effects"), 0, 100, &game->settings.effects_volume) || changed;
}

static bool draw_control(Game *game, Rect body) {
    Ui *ui = game->ui;
    bool changed = percent(ui, &body, tr("Camera speed"), 25, 300, &game->settings.camera_speed);
    changed |= ui_toggle(ui, ui_row(&body), tr("Invert turning"), &game->settings.invert_turn);
    changed |= ui_toggle(ui, ui_row(&body), tr("Invert tilting"), &game->settings.invert_tilt);
    if (ui_button(ui, ui_row(&body), tr("Change keys and buttons")))
        controls_open(game, GROUPS_PUZZLE);
    return changed;
}

static bool choose_language(Game *game, const Languages *languages, Rect row) {
    const char *names[1 + MAX_LANGUAGES] = {TRANSLATABLE("The system's")};
    for (int i = 0; i < languages->count; i++)
        names[1 + i] = languages->all[i].name;
    int chosen = 1 + languages_find(languages, game->settings.language);
    if (!ui_choice(game->ui, row, tr("Language"), names, 1 + languages->count, &chosen))
        return false;
    utf8_copy(game->settings.language, LANGUAGE_CODE_SIZE, chosen ? languages->all[chosen - 1].code : "system");
    return true;
}

static bool draw_access(Game *game, Rect body) {
    Ui *ui = game->ui;
    Settings *settings = &game->settings;
    bool changed = percent(ui, &body, tr("Text size"), 80, 150, &settings->text_scale);
    changed |= ui_toggle(ui, ui_row(&body), tr("No screen shake"), &settings->reduced_shake);
    changed |= ui_toggle(ui, ui_row(&body), tr("Fainter flashes"), &settings->reduced_flash);
    changed |= ui_toggle(ui, ui_row(&body), tr("Never speed up a crawling ball"), &settings->steady_crawls);
    return ui_toggle(ui, ui_row(&body), tr("Slower Arcade, with its own scores"), &settings->slow_arcade) || changed;
}

static void export_progress(Game *game) {
    Path path = folders_dated_file(&game->folders, "exports", PROGRESS_ENDING);
    Error error;
    if (!progress_export(&game->profile, path.text, &error)) {
        game_report(game, tr("It could not be saved"), &error);
        return;
    }
    ui_toast(game->ui, ICON_SAVE, tr("Saved as %s"), path.text);
    journal("exported %s", path.text);
}

static bool draw_sharing(Game *game, Rect body) {
    Ui *ui = game->ui;
    TextStyle note = text_coloured(text_sized(TEXT_BODY, 18), UI_DIM);
    ui_paragraph(ui, &body, note, tr("Carry your stars and scores to another computer or browser."));
    Rect row = rect_cut_top(&body, UI_ROW, 24);
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP), tr("Export progress")))
        export_progress(game);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP), tr("Import progress")) && !host_pick_file())
        ui_toast(ui, ICON_HELP, "%s", tr("Drop the exported file on this window."));
    if (host_is_page())
        return false;
    ui_paragraph(ui, &body, note, tr("Name a site that hosts the game, and shared holes become links to it."));
    return ui_field(ui, ui_row(&body), tr("Site"), game->settings.site, sizeof game->settings.site);
}

static void draw_ui(Game *game, void *self) {
    static const char *const TABS[] = {TRANSLATABLE("Picture"), TRANSLATABLE("Sound"), TRANSLATABLE("Controls"),
                                       TRANSLATABLE("Access"), TRANSLATABLE("Sharing")};
    static bool (*const PAGES[])(Game *, Rect) = {draw_picture, draw_sound, draw_control, draw_access, draw_sharing};
    Options *options = self;
    bool is_low = ui_is_low(game->ui);
    Rect body = ui_window(game->ui, is_low ? 920 : 760, is_low ? 492 : 550, tr("Settings"));
    Rect tabs = rect_cut_top(&body, 42, 16);
    Rect done =
        is_low ? rect_cut_right(&tabs, 140, UI_PADDING) : ui_box(rect_cut_bottom(&body, UI_ROW, UI_GAP), 240, UI_ROW);
    ui_tabs(game->ui, tabs, TABS, COUNT_OF(TABS), &options->tab);
    Settings old = game->settings;
    bool changed = PAGES[options->tab] == draw_access && choose_language(game, &options->languages, ui_row(&body));
    if (PAGES[options->tab](game, body) || changed) {
        options->unsaved = true;
        game_apply_settings(game, &old);
    }
    if (options->unsaved && !ui_is_adjusting(game->ui)) {
        game_save_settings(game);
        options->unsaved = false;
    }
    if (ui_button_with(game->ui, done, (Button){.label = tr("Done"), .look = BUTTON_PRIMARY}) || ui_back(game->ui))
        game_pop(game);
}

static const Screen SCREEN = {
    .name = "settings", .groups = GROUP_MENU, .is_popup = true, .draw_ui = draw_ui, .close = screen_free};

void options_open(Game *game) {
    Options *options = NEW(Options, 1);
    options->languages = languages_list(game->folders.data.text);
    game_push(game, &SCREEN, options);
}
