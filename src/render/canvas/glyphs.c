#include "render/canvas/glyphs.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"
#include "render/gl/gl.h"
#include "render/gl/picture.h"

#include <SDL_ttf.h>

enum { MAX_FONTS = 10, SLOTS = 8192, MEASURING_SIZE = 200, ICONS_IN_ROW = 8, SOLID_CORNER = 4, MARGIN = 1 };

typedef struct Font {
    char *path; // NULL once it has been tried
    TTF_Font *handle;
    int size;
} Font;

typedef struct Slot {
    uint64_t key; // 0 if free
    Glyph glyph;
    double advance;
} Slot;

// A table by open addressing, which is emptied rather than let grow past half full.
typedef struct Table {
    Slot slots[SLOTS];
    int count;
} Table;

struct Glyphs {
    Font fonts[MAX_FONTS]; // by Face, then the fallbacks
    int font_count;
    unsigned char *icons; // their sheet's opacities alone, which spares megabytes
    int icons_width, icons_height;
    GLuint texture;
    int x, y, row_height; // where the next glyph goes
    Table drawn, measured;
};

static Slot *slot_for(Table *table, uint64_t key) {
    size_t at = (size_t)(key * 0x9e3779b97f4a7c15U >> 40) % SLOTS;
    while (table->slots[at].key && table->slots[at].key != key)
        at = (at + 1) % SLOTS;
    return &table->slots[at];
}

static uint64_t key_of(Face face, uint32_t code, int size) {
    return (uint64_t)code << 32 | (uint64_t)size << 2 | face;
}

static TTF_Font *opened(Font *font) {
    if (font->path) {
        font->handle = TTF_OpenFont(font->path, font->size = MEASURING_SIZE);
        if (font->handle)
            TTF_SetFontHinting(font->handle, TTF_HINTING_NONE);
        free(font->path);
        font->path = NULL;
    }
    return font->handle;
}

static TTF_Font *font_for(Glyphs *glyphs, Face face, uint32_t code, int size) {
    Font *font = &glyphs->fonts[face];
    for (int i = FACE_ICONS; i < glyphs->font_count && !TTF_GlyphIsProvided32(font->handle, code); i++)
        if (opened(&glyphs->fonts[i]) && TTF_GlyphIsProvided32(glyphs->fonts[i].handle, code))
            font = &glyphs->fonts[i];
    if (font->size != size)
        TTF_SetFontSize(font->handle, font->size = size);
    return font->handle;
}

void glyphs_add_fallback(Glyphs *glyphs, const char *path) {
    if (glyphs->font_count < MAX_FONTS)
        glyphs->fonts[glyphs->font_count++].path = string_copy(path);
}

static void upload(const Glyphs *glyphs, int x, int y, int width, int height, const unsigned char *opacities) {
    gl_opacity_patch(glyphs->texture, x, y, width, height, opacities);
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

Glyphs *glyphs_create(const char *data_folder, Error *error) {
    static const char *const WEIGHTS[] = {"Medium", "Bold"};
    Glyphs *glyphs = NEW(Glyphs, 1);
    TTF_Init();
    bool ok = load_icons(glyphs, data_folder, error);
    for (int face = 0; ok && face < COUNT_OF(WEIGHTS); face++) {
        Path path = path_format("%s/fonts/Quicksand-%s.ttf", data_folder, WEIGHTS[face]);
        glyphs_add_fallback(glyphs, path.text);
        ok = opened(&glyphs->fonts[face]) ||
             error_set(error, "%s: this font is missing or damaged; install the game again", path.text);
    }
    if (!ok) {
        glyphs_destroy(glyphs);
        return NULL;
    }
    glyphs->texture = gl_opacity_texture(GLYPH_SHEET_SIZE);
    glyphs_clear(glyphs);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs) {
    if (!glyphs)
        return;
    for (int i = 0; i < glyphs->font_count; i++) {
        free(glyphs->fonts[i].path);
        TTF_CloseFont(glyphs->fonts[i].handle);
    }
    TTF_Quit();
    glDeleteTextures(1, &glyphs->texture);
    free(glyphs->icons);
    free(glyphs);
}

unsigned glyphs_texture(const Glyphs *glyphs) {
    return glyphs->texture;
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
    memset(&glyphs->drawn, 0, sizeof glyphs->drawn);
    glyphs->x = glyphs->row_height = SOLID_CORNER;
    glyphs->y = 0;
}

double glyphs_advance(Glyphs *glyphs, Face face, uint32_t code) {
    if (glyphs->measured.count > SLOTS / 2)
        memset(&glyphs->measured, 0, sizeof glyphs->measured);
    uint64_t key = key_of(face, code, MEASURING_SIZE);
    Slot *slot = slot_for(&glyphs->measured, key);
    if (!slot->key) {
        int advance = 0;
        TTF_GlyphMetrics32(font_for(glyphs, face, code, MEASURING_SIZE), code, NULL, NULL, NULL, NULL, &advance);
        *slot = (Slot){.key = key, .advance = (double)advance / MEASURING_SIZE};
        glyphs->measured.count++;
    }
    return slot->advance;
}

// Stores the opacities of pixels whose rows are `pitch` apart, with a clear margin. False if there is no room.
static bool store(Glyphs *glyphs, const Rgba *pixels, int width, int height, int pitch, Glyph *glyph) {
    int wide = int_min(width + 2 * MARGIN, GLYPH_SHEET_SIZE / 2),
        high = int_min(height + 2 * MARGIN, GLYPH_SHEET_SIZE / 2);
    if (glyphs->x + wide > GLYPH_SHEET_SIZE) {
        glyphs->y += glyphs->row_height;
        glyphs->x = glyphs->row_height = 0;
    }
    if (glyphs->y + high > GLYPH_SHEET_SIZE)
        return false;
    unsigned char *opacities = NEW(unsigned char, wide *high);
    for (int y = MARGIN; y < high - MARGIN; y++)
        for (int x = MARGIN; x < wide - MARGIN; x++)
            opacities[y * wide + x] = pixels[(y - MARGIN) * pitch + x - MARGIN].a;
    upload(glyphs, glyphs->x, glyphs->y, wide, high, opacities);
    free(opacities);
    *glyph = (Glyph){{glyphs->x, glyphs->y, wide, high}, {glyph->offset.x - MARGIN, glyph->offset.y - MARGIN}};
    glyphs->x += wide;
    glyphs->row_height = int_max(glyphs->row_height, high);
    return true;
}

static bool draw_icon(Glyphs *glyphs, Icon icon, int size, Glyph *glyph) {
    int cell = glyphs->icons_width / ICONS_IN_ROW, column = (int)(icon - 1) % ICONS_IN_ROW,
        row = (int)(icon - 1) / ICONS_IN_ROW;
    int top = int_min(row * cell, glyphs->icons_height - cell);
    Picture whole = {cell, cell, NEW(Rgba, cell * cell)};
    for (int i = 0; i < cell * cell; i++)
        whole.pixels[i].a = glyphs->icons[(top + i / cell) * glyphs->icons_width + column * cell + i % cell];
    Picture picture = picture_scaled(&whole, (Rect){0, 0, cell, cell}, size, size);
    free(whole.pixels);
    bool stored = store(glyphs, picture.pixels, size, size, size, glyph);
    free(picture.pixels);
    return stored;
}

static bool draw_letter(Glyphs *glyphs, Face face, uint32_t code, int size, Glyph *glyph) {
    TTF_Font *font = font_for(glyphs, face, code, size);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font, code, (SDL_Color){255, 255, 255, 255});
    if (!surface)
        return true; // it has no width
    int left = 0, top = 0;
    TTF_GlyphMetrics32(font, code, &left, NULL, NULL, &top, NULL);
    glyph->offset = (Spot){int_min(left, 0), -int_max(TTF_FontAscent(font), top)};
    bool stored = store(glyphs, surface->pixels, surface->w, surface->h, surface->pitch / 4, glyph);
    SDL_FreeSurface(surface);
    return stored;
}

const Glyph *glyphs_find(Glyphs *glyphs, Face face, uint32_t code, int size) {
    uint64_t key = key_of(face, code, size);
    Slot *slot = slot_for(&glyphs->drawn, key);
    if (slot->key)
        return &slot->glyph;
    Glyph glyph = {0};
    if (glyphs->drawn.count > SLOTS / 2 || !(face == FACE_ICONS ? draw_icon(glyphs, (Icon)code, size, &glyph)
                                                                : draw_letter(glyphs, face, code, size, &glyph)))
        return NULL;
    *slot = (Slot){.key = key, .glyph = glyph};
    glyphs->drawn.count++;
    return &slot->glyph;
}
