#include "render/canvas/glyphs.h"

#include "base/maths.h"
#include "base/memory.h"
#include "render/gl/gl.h"

#include <string.h>

enum { SLOTS = 8192, ICONS_IN_ROW = 8, SOLID_CORNER = 4, MARGIN = 1 };

typedef struct Slot {
    uint64_t key; // 0 if free
    Glyph glyph;
} Slot;

// A texture, filled in rows.
typedef struct Sheet {
    GLuint texture;
    int x, y, row_height; // where the next glyph goes
} Sheet;

struct Glyphs {
    Fonts *fonts;
    unsigned char *icons; // their sheet's opacities alone, which spares megabytes
    int icons_width, icons_height;
    Sheet plain;
    Sheet coloured; // has no texture until the first emoji
    // By open addressing. It is emptied rather than let grow past half full.
    Slot slots[SLOTS];
    int count;
};

static Slot *slot_for(Glyphs *glyphs, uint64_t key) {
    size_t at = (size_t)(key * 0x9e3779b97f4a7c15U >> 40) % SLOTS;
    while (glyphs->slots[at].key && glyphs->slots[at].key != key)
        at = (at + 1) % SLOTS;
    return &glyphs->slots[at];
}

static uint64_t key_of(GlyphName name) {
    return (uint64_t)name.number << 32 | (uint64_t)name.icon << 20 | (uint64_t)name.size << 10 |
           (uint64_t)name.face.font << 2 | (uint64_t)name.face.thickened << 1 | name.is_shifted;
}

static void upload(const Glyphs *glyphs, int x, int y, int width, int height, const unsigned char *opacities) {
    gl_opacity_patch(glyphs->plain.texture, x, y, width, height, opacities);
}

static bool load_icons(Glyphs *glyphs, const char *data_folder, Error *error) {
    Picture sheet;
    if (!picture_load(data_folder, "icons", &sheet, error))
        return false;
    glyphs->icons = NEW(unsigned char, sheet.width *sheet.height);
    glyphs->icons_width = sheet.width;
    glyphs->icons_height = sheet.height;
    for (int i = 0; i < sheet.width * sheet.height; i++)
        glyphs->icons[i] = sheet.pixels[i].a;
    free(sheet.pixels);
    return true;
}

Glyphs *glyphs_create(const char *data_folder, Fonts *fonts, Error *error) {
    Glyphs *glyphs = NEW(Glyphs, 1);
    glyphs->fonts = fonts;
    if (!load_icons(glyphs, data_folder, error)) {
        glyphs_destroy(glyphs);
        return NULL;
    }
    glyphs->plain.texture = gl_opacity_texture(GLYPH_SHEET_SIZE);
    glyphs_clear(glyphs);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    if (!glyphs)
        return;
    glDeleteTextures(1, &glyphs->plain.texture);
    glDeleteTextures(1, &glyphs->coloured.texture);
    free(glyphs->icons);
    free(glyphs);
}

unsigned glyphs_texture(const Glyphs *glyphs) {
    return glyphs->plain.texture;
}

// Filtering reads a little beyond each glyph, and neither a driver's new texture nor an old sheet is clear there.
static void wipe_sheet(const Glyphs *glyphs) {
    enum { ROWS_AT_ONCE = 64 };
    unsigned char *clear = NEW(unsigned char, GLYPH_SHEET_SIZE *ROWS_AT_ONCE);
    for (int y = 0; y < GLYPH_SHEET_SIZE; y += ROWS_AT_ONCE)
        upload(glyphs, 0, y, GLYPH_SHEET_SIZE, ROWS_AT_ONCE, clear);
    free(clear);
    unsigned char corner[SOLID_CORNER * SOLID_CORNER];
    memset(corner, 255, sizeof corner);
    upload(glyphs, 0, 0, SOLID_CORNER, SOLID_CORNER, corner);
}

void glyphs_clear(Glyphs *glyphs) {
    wipe_sheet(glyphs);
    if (glyphs->count > 0)
        memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->count = 0;
    glyphs->plain = (Sheet){glyphs->plain.texture, SOLID_CORNER, 0, SOLID_CORNER};
    glDeleteTextures(1, &glyphs->coloured.texture);
    glyphs->coloured = (Sheet){0};
}

// False if there is no room.
static bool take_room(Sheet *sheet, int width, int height, Rect *room) {
    if (sheet->x + width > GLYPH_SHEET_SIZE) {
        sheet->y += sheet->row_height;
        sheet->x = sheet->row_height = 0;
    }
    *room = (Rect){sheet->x, sheet->y, width, height};
    sheet->x += width;
    sheet->row_height = int_max(sheet->row_height, height);
    return sheet->y + height <= GLYPH_SHEET_SIZE;
}

static GLuint store_opacities(const Glyphs *glyphs, const Picture *picture, Rect room) {
    int width = (int)room.w, height = (int)room.h;
    unsigned char *opacities = NEW(unsigned char, width *height);
    for (int y = MARGIN; y < height - MARGIN; y++)
        for (int x = MARGIN; x < width - MARGIN; x++)
            opacities[y * width + x] = picture->pixels[(y - MARGIN) * picture->width + x - MARGIN].a;
    upload(glyphs, (int)room.x, (int)room.y, width, height, opacities);
    free(opacities);
    return glyphs->plain.texture;
}

static GLuint store_colours(Glyphs *glyphs, const Picture *picture, Rect room) {
    if (!glyphs->coloured.texture) {
        Rgba *clear = NEW(Rgba, GLYPH_SHEET_SIZE * GLYPH_SHEET_SIZE);
        glyphs->coloured.texture = gl_texture();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, GLYPH_SHEET_SIZE, GLYPH_SHEET_SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     clear);
        free(clear);
    }
    glBindTexture(GL_TEXTURE_2D, glyphs->coloured.texture);
    GL_TIMED(glTexSubImage2D(GL_TEXTURE_2D, 0, (int)room.x + MARGIN, (int)room.y + MARGIN, picture->width,
                             picture->height, GL_RGBA, GL_UNSIGNED_BYTE, picture->pixels));
    return glyphs->coloured.texture;
}

// With a clear margin. One that is empty, or too large for a texture, is stored as nothing. False if there is no room.
static bool store(Glyphs *glyphs, const GlyphPicture *drawn, Glyph *glyph) {
    int width = drawn->picture.width + 2 * MARGIN, height = drawn->picture.height + 2 * MARGIN;
    *glyph = (Glyph){.offset = {drawn->offset.x - MARGIN, drawn->offset.y - MARGIN}, .has_colours = drawn->has_colours};
    if (!drawn->picture.pixels || int_max(width, height) > GLYPH_SHEET_SIZE - SOLID_CORNER)
        return true;
    if (!take_room(drawn->has_colours ? &glyphs->coloured : &glyphs->plain, width, height, &glyph->sheet))
        return false;
    glyph->texture = drawn->has_colours ? store_colours(glyphs, &drawn->picture, glyph->sheet)
                                        : store_opacities(glyphs, &drawn->picture, glyph->sheet);
    return true;
}

static GlyphPicture draw_icon(const Glyphs *glyphs, Icon icon, int size) {
    int cell = glyphs->icons_width / ICONS_IN_ROW, column = (int)(icon - 1) % ICONS_IN_ROW,
        row = (int)(icon - 1) / ICONS_IN_ROW;
    int top = int_min(row * cell, glyphs->icons_height - cell);
    Picture whole = {cell, cell, NEW(Rgba, cell * cell)};
    for (int i = 0; i < cell * cell; i++)
        whole.pixels[i].a = glyphs->icons[(top + i / cell) * glyphs->icons_width + column * cell + i % cell];
    GlyphPicture drawn = {.picture = picture_scaled(&whole, (Rect){0, 0, cell, cell}, size, size)};
    free(whole.pixels);
    return drawn;
}

const Glyph *glyphs_find(Glyphs *glyphs, GlyphName name) {
    uint64_t key = key_of(name);
    Slot *slot = slot_for(glyphs, key);
    if (slot->key)
        return &slot->glyph;
    if (glyphs->count > SLOTS / 2)
        return NULL;
    GlyphPicture drawn = name.icon != ICON_NONE
                             ? draw_icon(glyphs, name.icon, name.size)
                             : fonts_draw(glyphs->fonts, name.face, name.number, name.size, name.is_shifted ? 0.5 : 0);
    bool stored = store(glyphs, &drawn, &slot->glyph);
    free(drawn.picture.pixels);
    if (!stored)
        return NULL;
    slot->key = key;
    glyphs->count++;
    return &slot->glyph;
}
