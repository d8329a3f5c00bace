#include "render/text/fonts.h"

#include "base/maths.h"
#include "base/memory.h"

#include <hb-ft.h>
#include <string.h>
#include FT_OUTLINE_H

enum { MAX_FONTS = 128, SYSTEM_FONTS_TRIED = 6, NO_FONT = -1, LARGEST_PICTURE = 2048 };
#define THICKENING 0.03 // in sizes

typedef struct Font {
    char *path;
    int index;
    bool is_extra;
    FT_Face face; // NULL if it cannot be used
    hb_font_t *shaping;
} Font;

struct Fonts {
    FT_Library library;
    FontSearch *search;
    Path extra_folder;
    bool knows_extras;
    int own[2]; // medium and bold
    Font all[MAX_FONTS];
    int count;
};

static void open_font(Fonts *fonts, Font *font) {
    if (FT_New_Face(fonts->library, font->path, font->index, &font->face) != 0) {
        font->face = NULL;
        Error error;
        error_set(&error, "%s: this font is missing or damaged, so another stands in", font->path);
        fprintf(stderr, "terraputt: %s\n", error.text);
        return;
    }
    hb_face_t *tables = hb_ft_face_create_referenced(font->face);
    font->shaping = hb_font_create(tables);
    hb_face_destroy(tables);
    hb_font_set_scale(font->shaping, FONT_UNITS, FONT_UNITS);
}

// Its number, or NO_FONT if it cannot be used.
static int font_at(Fonts *fonts, const char *path, int index) {
    int number = 0;
    while (number < fonts->count && (fonts->all[number].index != index || strcmp(fonts->all[number].path, path) != 0))
        number++;
    if (number == MAX_FONTS)
        return NO_FONT;
    if (number == fonts->count) {
        fonts->all[fonts->count++] = (Font){.path = string_copy(path), .index = index};
        open_font(fonts, &fonts->all[number]);
    }
    return fonts->all[number].face ? number : NO_FONT;
}

static bool has_letters(const Fonts *fonts, int font, FaceWish wish) {
    for (int i = 0; i < wish.count && font != NO_FONT; i++)
        if (!FT_Get_Char_Index(fonts->all[font].face, wish.letters[i]))
            return false;
    return font != NO_FONT;
}

// The extra fonts are as heavy as the game's medium one, whatever they are called.
static bool is_bold(const Font *font) {
    return !font->is_extra && (font->face->style_flags & FT_STYLE_FLAG_BOLD);
}

static void open_extras(Fonts *fonts) {
    Listing listing = folder_list(fonts->extra_folder.text);
    for (int i = 0; i < listing.count; i++) {
        int font = font_at(fonts, path_format("%s/%s", fonts->extra_folder.text, listing.names[i]).text, 0);
        if (font != NO_FONT)
            fonts->all[font].is_extra = true;
    }
    listing_free(&listing);
    fonts->knows_extras = true;
}

static int find_extra(Fonts *fonts, FaceWish wish) {
    if (!fonts->knows_extras)
        open_extras(fonts);
    for (int font = 0; font < fonts->count; font++)
        if (fonts->all[font].is_extra && has_letters(fonts, font, wish))
            return font;
    return NO_FONT;
}

static int find_in_system(Fonts *fonts, FaceWish wish) {
    FontFile file;
    FontWish asked = {wish.letters[wish.emoji ? 0 : wish.count - 1], wish.bold, wish.emoji};
    for (int rank = 0; rank < SYSTEM_FONTS_TRIED && fonts->search(asked, rank, &file); rank++) {
        int font = font_at(fonts, file.path.text, file.index);
        if (!has_letters(fonts, font, wish))
            continue;
        if (FT_IS_SCALABLE(fonts->all[font].face) || FT_HAS_COLOR(fonts->all[font].face))
            return font;
    }
    return NO_FONT;
}

static int find_font(Fonts *fonts, FaceWish wish) {
    int font = wish.emoji || wish.system_first ? find_in_system(fonts, wish) : NO_FONT;
    if (font == NO_FONT && has_letters(fonts, fonts->own[wish.bold], wish))
        font = fonts->own[wish.bold];
    if (font == NO_FONT)
        font = find_extra(fonts, wish);
    return font == NO_FONT ? find_in_system(fonts, wish) : font;
}

Face fonts_choose(Fonts *fonts, FaceWish wish) {
    int font = find_font(fonts, wish);
    if (font == NO_FONT && wish.count > 1) {
        wish.count = 1;
        font = find_font(fonts, wish);
    }
    if (font == NO_FONT)
        font = fonts->own[wish.bold];
    return (Face){font, wish.bold && !is_bold(&fonts->all[font]) && !FT_HAS_COLOR(fonts->all[font].face)};
}

bool fonts_ship_with(Fonts *fonts, uint32_t letter) {
    FaceWish wish = {.letters = &letter, .count = 1};
    return has_letters(fonts, fonts->own[0], wish) || find_extra(fonts, wish) != NO_FONT;
}

Fonts *fonts_create(const char *data_folder, FontSearch *search, Error *error) {
    Fonts *fonts = NEW(Fonts, 1);
    FT_Init_FreeType(&fonts->library);
    fonts->search = search;
    fonts->extra_folder = path_format("%s/fonts/extra", data_folder);
    int medium = font_at(fonts, path_format("%s/fonts/Quicksand-Medium.ttf", data_folder).text, 0);
    int bold = font_at(fonts, path_format("%s/fonts/Quicksand-Bold.ttf", data_folder).text, 0);
    fonts->own[0] = medium == NO_FONT ? bold : medium;
    fonts->own[1] = bold == NO_FONT ? medium : bold;
    for (int weight = 0; weight < 2 && fonts->own[weight] == NO_FONT; weight++)
        fonts->own[weight] = find_font(fonts, (FaceWish){.letters = (uint32_t[]){'a'}, .count = 1, .bold = weight});
    if (fonts->own[0] != NO_FONT && fonts->own[1] != NO_FONT)
        return fonts;
    error_set(error, "%s/fonts: there is no font here, nor in the system; install the game again", data_folder);
    fonts_destroy(fonts);
    return NULL;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts)
        return;
    for (int i = 0; i < fonts->count; i++) {
        hb_font_destroy(fonts->all[i].shaping);
        free(fonts->all[i].path);
    }
    FT_Done_FreeType(fonts->library);
    free(fonts);
}

hb_font_t *fonts_for_shaping(const Fonts *fonts, Face face) {
    return fonts->all[face.font].shaping;
}

static Picture copy_bitmap(const FT_Bitmap *bitmap) {
    Picture picture = {(int)bitmap->width, (int)bitmap->rows, NEW(Rgba, bitmap->width * bitmap->rows)};
    for (int y = 0; y < picture.height; y++) {
        const unsigned char *from = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
        for (Rgba *to = picture.pixels + y * picture.width, *end = to + picture.width; to < end; to++) {
            bool has_colours = bitmap->pixel_mode == FT_PIXEL_MODE_BGRA;
            *to = has_colours ? (Rgba){from[2], from[1], from[0], from[3]} : (Rgba){*from, *from, *from, *from};
            from += has_colours ? 4 : 1;
        }
    }
    return picture;
}

// For a font of pictures, which has them in one size.
static void resize(GlyphPicture *glyph, double zoom) {
    Picture whole = glyph->picture;
    glyph->picture = picture_scaled(&whole, (Rect){0, 0, whole.width, whole.height}, (int)ceil(whole.width * zoom),
                                    (int)ceil(whole.height * zoom));
    glyph->offset = (Spot){round(glyph->offset.x * zoom), round(glyph->offset.y * zoom)};
    free(whole.pixels);
}

GlyphPicture fonts_draw(Fonts *fonts, Face face, uint32_t glyph, int size, double shift) {
    FT_Face font = fonts->all[face.font].face;
    FT_GlyphSlot slot = font->glyph;
    bool scales = FT_IS_SCALABLE(font);
    if ((scales ? FT_Set_Pixel_Sizes(font, 0, size) : FT_Select_Size(font, font->num_fixed_sizes - 1)) != 0 ||
        FT_Load_Glyph(font, glyph, FT_LOAD_NO_HINTING | FT_LOAD_COLOR | (scales ? FT_LOAD_NO_BITMAP : 0)) != 0)
        return (GlyphPicture){0};
    if (slot->format == FT_GLYPH_FORMAT_OUTLINE) {
        FT_Pos thicker = face.thickened ? round_to_int(64 * THICKENING * size) : 0; // it counts in 64ths of a pixel
        FT_Outline_Embolden(&slot->outline, thicker);
        FT_Outline_Translate(&slot->outline, round_to_int(64 * shift) - thicker / 2, -thicker / 2);
    }
    const FT_Bitmap *bitmap = &slot->bitmap;
    if (bitmap->width > LARGEST_PICTURE || bitmap->rows > LARGEST_PICTURE ||
        FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) != 0 || bitmap->width == 0 || bitmap->rows == 0 ||
        (bitmap->pixel_mode != FT_PIXEL_MODE_GRAY && bitmap->pixel_mode != FT_PIXEL_MODE_BGRA))
        return (GlyphPicture){0};
    GlyphPicture drawn = {
        copy_bitmap(bitmap), {slot->bitmap_left, -slot->bitmap_top}, bitmap->pixel_mode == FT_PIXEL_MODE_BGRA};
    if (!scales)
        resize(&drawn, (double)size / int_max(font->size->metrics.y_ppem, 1));
    return drawn;
}
