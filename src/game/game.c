// The game's life, and the player's files that it keeps.
#include "game/game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/journal.h"
#include "game/stack.h"
#include "language/language.h"
#include "platform/host.h"
#include "platform/system_fonts.h"
#include "render/gl/gl.h"
#include "render/gl/picture.h"

void game_report(Game *game, const char *title, const Error *error) {
    fprintf(stderr, "%s\n", error->text);
    if (game->report_count < MAX_REPORTS) {
        Report *report = &game->reports[game->report_count++];
        utf8_copy(report->title, sizeof report->title, title);
        report->error = *error;
    }
}

bool game_save(Game *game, const char *path, const Text *content) {
    Error error;
    if (folder_make(path_folder(path).text, &error) && file_write(path, text_string(content), content->length, &error))
        return true;
    game_report(game, tr("It could not be saved"), &error);
    return false;
}

static void report_profile_news(Game *game) {
    const char *title;
    Error news;
    while (profile_take_news(&game->profile, &title, &news))
        game_report(game, title, &news);
}

static void load_player(Game *game) {
    Profile *profile = &game->profile;
    profile_add(profile, &SETTINGS_FILE, game->folders.config.text, &game->settings, &game->settings_unsaved);
    profile_add(profile, &PROGRESS_FILE, game->folders.player.text, &game->progress, &game->progress.unsaved);
    profile_add(profile, &SCORES_FILE, game->folders.player.text, &game->scores, &game->scores.unsaved);
    if (host_is_page())
        game->settings.full_screen = false; // it takes a click
    journal("progress %d holes", game->progress.holes.count);
}

void game_apply_settings(Game *game, const Settings *old) {
    Settings *settings = &game->settings;
    Error error;
    if ((!old || strcmp(settings->language, old->language) != 0) &&
        !language_set(settings->language, game->folders.data.text, &error))
        game_report(game, tr("A file could not be read"), &error);
    if (old && settings->quality != old->quality && !scene_set_quality(game->scene, settings->quality, &error))
        game_report(game, tr("A file could not be read"), &error);
    if (settings->full_screen != (old && old->full_screen) &&
        !window_set_full_screen(&game->window, settings->full_screen)) {
        settings->full_screen = false;
        ui_toast(game->ui, ICON_WARNING, "%s", tr("This screen refuses full screen, so the game stays in a window."));
    }

    if (!old || settings->vsync != old->vsync)
        window_set_vsync(settings->vsync && game->options.mode == GAME_PLAYED);
    audio_set_volumes(game->audio, (Volumes){settings->volume, settings->music_volume, settings->effects_volume});
}

void game_save_settings(Game *game) {
    game->settings_unsaved = true;
}

void game_save_progress(Game *game) {
    profile_save(&game->profile, game->time);
    report_profile_news(game);
}

static bool open_picture(Game *game, Error *error) {
    const GameOptions *options = &game->options;
    const char *data = game->folders.data.text;
    WindowMode mode = {options->width ? options->width : game->settings.width,
                       options->height ? options->height : game->settings.height, options->width > 0};
    if (!window_open(&game->window, mode, options->mode == GAME_OFFSCREEN, error) || !gl_load(error))
        return false;
    if (game->settings.quality == QUALITY_UNCHOSEN)
        game->settings.quality = options->mode == GAME_OFFSCREEN ? QUALITY_HIGH : (int)gl_suggested_quality();
    int quality = options->quality == QUALITY_UNCHOSEN ? game->settings.quality : options->quality;
    game->canvas = canvas_create(data, system_fonts_search, error);
    if (!game->canvas)
        return false;
    // A page needs turns of its own while the game starts, so it leaves the scene's shaders to the first step.
    game->scene = host_is_page() ? scene_create_bare(data) : scene_create(data, quality, error);
    Picture icon;
    if (!game->scene || !picture_load(data, "icon", &icon, error))
        return false;
    gl_release_compiler();
    window_set_icon(&game->window, (unsigned char *)icon.pixels, icon.width);
    free(icon.pixels);
    window_pixels(&game->window, &game->target.width, &game->target.height);
    return options->mode != GAME_OFFSCREEN || target_make(&game->target, mode.width, mode.height, error);
}

void game_restore_graphics(Game *game) {
    Error error;
    targets_note_loss();
    Scene *scene = scene_create(game->folders.data.text, game->settings.quality, &error);
    if (!scene || !canvas_restore(game->canvas, game->folders.data.text, system_fonts_search, &error)) {
        scene_destroy(scene);
        game_report(game, tr("A file could not be read"), &error);
        return;
    }
    scene_destroy(game->scene);
    game->scene = scene;
    game->shown_view = NULL;
    journal("graphics restored");
}

Game *game_create(GameOptions options, Error *error) {
    Game *game = NEW(Game, 1);
    game->options = options;
    game->routes = options.routes;
    game->stack = NEW(Stack, 1);
    game->settings = settings_defaults();
    bool found = folders_find(&game->folders, error);
    if (found && options.mode == GAME_PLAYED)
        load_player(game);
    if (!found || !open_picture(game, error)) {
        game_destroy(game);
        return NULL;
    }
    input_open(&game->input, &game->settings.bindings);
    game->ui = ui_create(game->canvas, &game->input);
    game->audio = options.mode == GAME_PLAYED ? audio_create(game->folders.data.text) : NULL;
    game->campaign = campaign_list(path_format("%s/levels", game->folders.data.text).text);
    game_apply_settings(game, NULL);
    return game;
}

void game_destroy(Game *game) {
    stack_clear(game);
    Settings *settings = &game->settings;
    int width, height;
    if (game->ui && !game->options.width && window_free_size(&game->window, &width, &height) &&
        (width != settings->width || height != settings->height)) {
        settings->width = width;
        settings->height = height;
        game_save_settings(game);
    }
    profile_close(&game->profile);
    report_profile_news(game);
    audio_destroy(game->audio);
    ui_destroy(game->ui);
    input_close(&game->input);
    canvas_destroy(game->canvas);
    system_fonts_close();
    scene_destroy(game->scene);
    if (game->target.framebuffer)
        target_free(&game->target);
    journal("closing");
    window_close(&game->window);
    campaign_free(&game->campaign);
    progress_free(&game->progress);
    scores_free(&game->scores);
    text_free(&game->described);
    language_set("en", game->folders.data.text, NULL);
    phrases_end_frame();
    free(game->stack);
    free(game);
}
