#include "game/album.h"

#include <string.h>

#include "base/hash.h"
#include "game/stage.h"
#include "level/read.h"

enum { PICTURE_WIDTH = 480, PICTURE_HEIGHT = 270 };

static uint64_t key_of(const char *path) {
    return hash_bytes(HASH_START, path, strlen(path));
}

const Leaf *album_find(Album *album, const Game *game, const char *path) {
    uint64_t key = key_of(path);
    for (Leaf *leaf = album->leaves; leaf < album->leaves + ALBUM_SIZE; leaf++) {
        if (leaf->key == key) {
            leaf->seen = game->frames;
            return leaf;
        }
    }
    if (!*album->wanted.text)
        album->wanted = path_format("%s", path);
    return NULL;
}

void album_work(Album *album, Game *game) {
    if (!*album->wanted.text)
        return;
    Leaf *leaf = album->leaves;
    for (Leaf *other = leaf; other < album->leaves + ALBUM_SIZE; other++)
        leaf = other->seen < leaf->seen ? other : leaf;
    *leaf = (Leaf){.key = key_of(album->wanted.text), .seen = game->frames + 1, .picture = leaf->picture};
    Level level;
    Error error;
    if ((leaf->picture.texture || target_make(&leaf->picture, PICTURE_WIDTH, PICTURE_HEIGHT, &error)) &&
        level_load(album->wanted.text, &level, NULL, &error)) {
        SDL_utf8strlcpy(leaf->name, level.name, sizeof leaf->name);
        SDL_utf8strlcpy(leaf->author, level.author, sizeof leaf->author);
        leaf->par = level_par(&level);
        stage_photograph(game, &level, &leaf->picture);
        level_free(&level);
    } else {
        size_t folder = path_name(album->wanted.text) - album->wanted.text;
        SDL_utf8strlcpy(leaf->fault, error.text + (strncmp(error.text, album->wanted.text, folder) == 0 ? folder : 0),
                        sizeof leaf->fault);
    }
    album->wanted.text[0] = '\0';
}

void album_free(Album *album) {
    for (int i = 0; i < ALBUM_SIZE; i++)
        target_free(&album->leaves[i].picture);
    memset(album, 0, sizeof *album);
}

bool album_card(Game *game, Rect card, const Leaf *leaf, const char *name, const char *caption, const Record *record,
                bool preferred) {
    Ui *ui = game->ui;
    Touch touch = ui_touch(ui, card, name, preferred);
    card.y -= 3 * touch.glow;
    canvas_box(game->canvas, card, UI_RADIUS, colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(ui, card, UI_RADIUS, touch);
    Rect body = rect_inset(card, 6, 6), picture = rect_cut_top(&body, body.w * PICTURE_HEIGHT / PICTURE_WIDTH, 2);
    if (leaf && !*leaf->fault)
        canvas_picture(game->canvas, picture, UI_RADIUS - 5, leaf->picture.texture, colour_hex(0xffffff));
    else
        canvas_box(game->canvas, picture, UI_RADIUS - 5, UI_NIGHT);
    if (leaf && *leaf->fault)
        ui_text(ui, rect_inset(picture, 6, 4), text_coloured(text_sized(TEXT_BODY, 14), UI_RED), leaf->fault);
    body = rect_inset(body, 4, 0);
    ui_text(ui, rect_cut_top(&body, body.h / 2, 0), text_sized(TEXT_LABEL, 18), name);
    ui_stars(ui, rect_centred(rect_cut_right(&body, 56, 4), 56, 17), record ? record->stars : 0);
    if (record && record->stars > 0)
        ui_textf(ui, rect_cut_right(&body, 50, 4),
                 text_aligned(text_coloured(text_sized(TEXT_CAPTION, 14), UI_GOLD), ALIGN_RIGHT), "%d", record->score);
    canvas_text_start(game->canvas, body, text_sized(TEXT_CAPTION, 14), caption);
    return touch.pressed;
}
