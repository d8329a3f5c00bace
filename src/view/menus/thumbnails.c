#include "view/menus/thumbnails.h"

#include <string.h>

#include "base/hash.h"
#include "level/read.h"
#include "view/attempt/attempt_view.h"

enum { PICTURE_WIDTH = 480, PICTURE_HEIGHT = 270 };

static uint64_t key_of(const char *path) {
    return hash_bytes(HASH_START, path, strlen(path));
}

const Thumbnail *thumbnails_find(Thumbnails *thumbnails, const Game *game, const char *path) {
    uint64_t key = key_of(path);
    for (Thumbnail *thumbnail = thumbnails->items; thumbnail < thumbnails->items + MAX_THUMBNAILS; thumbnail++) {
        if (target_is_lost(&thumbnail->picture)) {
            target_free(&thumbnail->picture);
            *thumbnail = (Thumbnail){0};
        }
        if (thumbnail->key == key) {
            thumbnail->seen = game->frames;
            return thumbnail;
        }
    }
    if (!*thumbnails->wanted.text)
        thumbnails->wanted = path_format("%s", path);
    return NULL;
}

void thumbnails_add(Thumbnails *thumbnails, Game *game, const Level *level, const char *fault) {
    Thumbnail *thumbnail = thumbnails->items;
    for (Thumbnail *other = thumbnail; other < thumbnails->items + MAX_THUMBNAILS; other++)
        thumbnail = other->seen < thumbnail->seen ? other : thumbnail;
    *thumbnail =
        (Thumbnail){.key = key_of(thumbnails->wanted.text), .seen = game->frames + 1, .picture = thumbnail->picture};
    thumbnails->wanted.text[0] = '\0';
    Error error;
    if (!level) {
        utf8_copy(thumbnail->fault, sizeof thumbnail->fault, fault);
    } else if (!thumbnail->picture.texture &&
               !target_make(&thumbnail->picture, PICTURE_WIDTH, PICTURE_HEIGHT, &error)) {
        utf8_copy(thumbnail->fault, sizeof thumbnail->fault, error.text);
    } else {
        utf8_copy(thumbnail->name, sizeof thumbnail->name, level->name);
        utf8_copy(thumbnail->author, sizeof thumbnail->author, level->author);
        thumbnail->par = level_par(level);
        attempt_view_photograph(game, level, &thumbnail->picture);
    }
}

void thumbnails_work(Thumbnails *thumbnails, Game *game) {
    const char *path = thumbnails->wanted.text;
    if (!*path)
        return;
    Level level;
    Error error;
    if (level_load(path, &level, NULL, &error)) {
        thumbnails_add(thumbnails, game, &level, "");
        level_free(&level);
        return;
    }
    size_t folder = (size_t)(path_name(path) - path);
    thumbnails_add(thumbnails, game, NULL, error.text + (strncmp(error.text, path, folder) == 0 ? folder : 0));
}

void thumbnails_free(Thumbnails *thumbnails) {
    for (int i = 0; i < MAX_THUMBNAILS; i++)
        target_free(&thumbnails->items[i].picture);
    memset(thumbnails, 0, sizeof *thumbnails);
}

bool thumbnails_card(Game *game, Rect card, const Thumbnail *thumbnail, const char *name, const char *caption,
                     const Record *record, bool preferred) {
    Ui *ui = game->ui;
    Touch touch = ui_touch(ui, card, name, preferred);
    card.y -= 3 * touch.glow;
    canvas_box(game->canvas, card, UI_RADIUS, colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(ui, card, UI_RADIUS, touch);
    Rect body = rect_inset(card, 6, 6), picture = rect_cut_top(&body, body.w * PICTURE_HEIGHT / PICTURE_WIDTH, 2);
    if (thumbnail && !*thumbnail->fault)
        canvas_picture(game->canvas, picture, UI_RADIUS - 5, thumbnail->picture.texture, colour_hex(0xffffff));
    else
        canvas_box(game->canvas, picture, UI_RADIUS - 5, UI_NIGHT);
    if (thumbnail && *thumbnail->fault)
        ui_text(ui, rect_inset(picture, 6, 4), text_coloured(text_sized(TEXT_BODY, 14), UI_RED),
                tr_error(thumbnail->fault));
    body = rect_inset(body, 4, 0);
    ui_text(ui, rect_cut_top(&body, body.h / 2, 0), text_sized(TEXT_LABEL, 18), name);
    ui_stars(ui, rect_centred(rect_cut_right(&body, 56, 4), 56, 17), record ? record->stars : 0);
    if (record && record->stars > 0)
        ui_textf(ui, rect_cut_right(&body, 50, 4),
                 text_aligned(text_coloured(text_sized(TEXT_CAPTION, 14), UI_GOLD), ALIGN_RIGHT), "%d", record->score);
    canvas_text_start(game->canvas, body, text_sized(TEXT_CAPTION, 14), caption);
    return touch.pressed;
}
