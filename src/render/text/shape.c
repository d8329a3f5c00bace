#include "render/text/shape.h"

#include "base/maths.h"
#include "base/memory.h"

#include <fribidi.h>
#include <hb.h>
#include <string.h>
#include <unilbrk.h>

enum { JOINER = 0x200d, AS_EMOJI = 0xfe0f, MAX_WISHED = 8 };

// A text, with what is known of each of its code points.
typedef struct Letters {
    int count;
    uint32_t *codes;
    int *starts; // in bytes, with one more for the end
    char *breaks;
    FriBidiLevel *levels;
    hb_script_t *scripts;
    Face *faces;
} Letters;

static bool is_within(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

static bool is_emoji(uint32_t code) {
    return is_within(code, 0x1f000, 0x1faff) || is_within(code, 0x26aa, 0x26fd) || is_within(code, 0x2b50, 0x2b55);
}

// Chinese, Japanese and Korean, with their punctuation.
static bool is_east_asian(uint32_t code) {
    return is_within(code, 0x2e80, 0xd7ff) || is_within(code, 0xf900, 0xfaff) || is_within(code, 0xff00, 0xffef) ||
           is_within(code, 0x20000, 0x3ffff);
}

static hb_unicode_general_category_t category_of(uint32_t code) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

// Joiners, marks of direction and selectors of a variant, which need no glyph.
static bool is_invisible(uint32_t code) {
    return category_of(code) == HB_UNICODE_GENERAL_CATEGORY_FORMAT || is_within(code, 0xfe00, 0xfe0f) ||
           is_within(code, 0xe0100, 0xe01ef);
}

static bool belongs_to_previous(const uint32_t *code) {
    hb_unicode_general_category_t category = category_of(*code);
    bool is_skin_tone = is_within(*code, 0x1f3fb, 0x1f3ff);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || is_invisible(*code) || is_skin_tone ||
           (code[-1] == JOINER && *code > JOINER);
}

static Letters read_letters(const char *text) {
    size_t room = strnlen(text, MAX_SHAPED_LETTERS) + 1;
    Letters letters = {.codes = NEW(uint32_t, room),
                       .starts = NEW(int, room),
                       .breaks = NEW(char, room),
                       .levels = NEW(FriBidiLevel, room),
                       .scripts = NEW(hb_script_t, room),
                       .faces = NEW(Face, room)};
    for (const char *at = text; *at && letters.count < MAX_SHAPED_LETTERS;) {
        uint32_t code = utf8_next(&at);
        bool is_control = code < ' ' || is_within(code, 0x7f, 0x9f) || is_within(code, 0x2028, 0x2029);
        letters.codes[letters.count++] = is_control && code != '\n' ? ' ' : code;
        letters.starts[letters.count] = (int)(at - text);
    }
    u32_possible_linebreaks(letters.codes, letters.count, "UTF-8", letters.breaks);
    return letters;
}

// Returns whether the paragraph as a whole runs from right to left.
static bool find_levels(const uint32_t *codes, int count, FriBidiLevel *levels) {
    FriBidiCharType *types = NEW(FriBidiCharType, count);
    FriBidiBracketType *brackets = NEW(FriBidiBracketType, count);
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(codes, count, types);
    fribidi_get_bracket_types(codes, count, types, brackets);
    bool found = fribidi_get_par_embedding_levels_ex(types, brackets, count, &direction, levels) > 0;
    free(types);
    free(brackets);
    return found && FRIBIDI_IS_RTL(direction);
}

// Each paragraph has its own. A line break then becomes a space, as which it is drawn on a single line.
static bool find_directions(Letters *letters) {
    bool starts_at_right = false;
    for (int first = 0, end = 0; first < letters->count; first = ++end) {
        while (end < letters->count && letters->codes[end] != '\n')
            end++;
        if (end > first && find_levels(letters->codes + first, end - first, letters->levels + first))
            starts_at_right |= first == 0;
        letters->codes[end] = ' ';
    }
    return starts_at_right;
}

// Spaces, digits, punctuation and marks take the script of the letter before them.
static void find_scripts(Letters *letters) {
    hb_script_t script = HB_SCRIPT_LATIN;
    for (int i = 0; i < letters->count; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), letters->codes[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED)
            script = own;
        letters->scripts[i] = script;
    }
}

// The game has only the Chinese characters of its own words. A name with others is all set in the system's font.
static bool outgrows_shipped_fonts(Fonts *fonts, const Letters *letters) {
    for (int i = 0; i < letters->count; i++)
        if (is_east_asian(letters->codes[i]) && !fonts_ship_with(fonts, letters->codes[i]))
            return true;
    return false;
}

static void choose_faces(Fonts *fonts, Letters *letters, bool bold) {
    bool outgrows = outgrows_shipped_fonts(fonts, letters);
    for (int first = 0, end = 0; first < letters->count; first = end) {
        uint32_t code = letters->codes[first], wished[MAX_WISHED] = {is_invisible(code) ? ' ' : code};
        FaceWish wish = {wished, 1, bold, is_emoji(code), outgrows && is_east_asian(code)};
        for (end = first + 1; end < letters->count && belongs_to_previous(letters->codes + end); end++) {
            wish.emoji |= letters->codes[end] == AS_EMOJI;
            if (!is_invisible(letters->codes[end]) && wish.count < MAX_WISHED)
                wished[wish.count++] = letters->codes[end];
        }
        Face face = fonts_choose(fonts, wish);
        for (int i = first; i < end; i++)
            letters->faces[i] = face;
    }
}

typedef struct Shaping {
    Shaped shaped;
    int glyph_count, glyph_capacity;
    hb_buffer_t *buffer;
} Shaping;

static void add_cluster(Shaping *shaping, const Letters *letters, const hb_glyph_info_t *infos,
                        const hb_glyph_position_t *places, int count) {
    Shaped *shaped = &shaping->shaped;
    uint32_t letter = infos->cluster;
    Cluster cluster = {.start = letters->starts[letter],
                       .first_glyph = shaping->glyph_count,
                       .glyph_count = count,
                       .face = letters->faces[letter],
                       .level = letters->levels[letter],
                       .may_start_line = letters->breaks[letter] == UC_BREAK_POSSIBLE,
                       .is_space = letters->codes[letter] == ' ',
                       .is_line_break = letters->breaks[letter] == UC_BREAK_MANDATORY};
    shaped->glyphs =
        memory_reserve(shaped->glyphs, &shaping->glyph_capacity, shaping->glyph_count + count, sizeof(ShapedGlyph));
    for (int i = 0; i < count; i++) {
        shaped->glyphs[shaping->glyph_count++] =
            (ShapedGlyph){infos[i].codepoint, cluster.width + (float)places[i].x_offset / FONT_UNITS,
                          (float)-places[i].y_offset / FONT_UNITS};
        cluster.width += (float)places[i].x_advance / FONT_UNITS;
    }
    shaped->has_right_to_left |= cluster.level % 2;
    shaped->clusters[shaped->count++] = cluster;
}

// A run has one face, one script and one direction.
static void shape_run(Shaping *shaping, const Fonts *fonts, const Letters *letters, int first, int end) {
    hb_buffer_t *buffer = shaping->buffer;
    bool from_right = letters->levels[first] % 2;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, letters->codes, letters->count, first, end - first);
    hb_buffer_set_direction(buffer, from_right ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, letters->scripts[first]);
    hb_shape(fonts_for_shaping(fonts, letters->faces[first]), buffer, NULL, 0);
    if (from_right) // the clusters into the order of reading, each keeping its glyphs from left to right
        hb_buffer_reverse_clusters(buffer);
    unsigned count;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned at = 0, next = 0; at < count; at = next) {
        while (next < count && infos[next].cluster == infos[at].cluster)
            next++;
        add_cluster(shaping, letters, infos + at, places + at, (int)(next - at));
    }
}

static bool share_run(const Letters *letters, int a, int b) {
    return letters->faces[a].font == letters->faces[b].font && letters->scripts[a] == letters->scripts[b] &&
           letters->levels[a] == letters->levels[b];
}

static void measure(Shaped *shaped) {
    double word = 0;
    for (int i = 0; i < shaped->count; i++) {
        const Cluster *cluster = &shaped->clusters[i];
        shaped->width += cluster->width;
        word = cluster->is_space ? 0 : cluster->width + (cluster->may_start_line ? 0 : word);
        shaped->widest_word = greater(shaped->widest_word, word);
    }
}

Shaped shape_text(Fonts *fonts, const char *text, bool bold) {
    Letters letters = read_letters(text);
    Shaping shaping = {.shaped.clusters = NEW(Cluster, letters.count + 1), .buffer = hb_buffer_create()};
    shaping.shaped.starts_at_right = find_directions(&letters);
    find_scripts(&letters);
    choose_faces(fonts, &letters, bold);
    for (int first = 0, end = 0; first < letters.count; first = end) {
        while (end < letters.count && share_run(&letters, first, end))
            end++;
        shape_run(&shaping, fonts, &letters, first, end);
    }
    shaping.shaped.clusters[shaping.shaped.count].start = letters.starts[letters.count];
    measure(&shaping.shaped);
    hb_buffer_destroy(shaping.buffer);
    void *arrays[] = {letters.codes, letters.starts, letters.breaks, letters.levels, letters.scripts, letters.faces};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        free(arrays[i]);
    return shaping.shaped;
}

void shaped_free(Shaped *shaped) {
    free(shaped->clusters);
    free(shaped->glyphs);
    *shaped = (Shaped){0};
}

void shaped_order(const Shaped *shaped, int first, int end, int *order) {
    int count = end - first;
    for (int i = 0; i < count; i++)
        order[i] = first + i;
    if (!shaped->has_right_to_left)
        return;
    FriBidiCharType *types = NEW(FriBidiCharType, count);
    FriBidiLevel *levels = NEW(FriBidiLevel, count);
    for (int i = 0; i < count; i++) {
        types[i] = FRIBIDI_TYPE_ON;
        levels[i] = shaped->clusters[first + i].level;
    }
    FriBidiLevel highest = fribidi_reorder_line(0, types, count, 0, FRIBIDI_PAR_LTR, levels, NULL, order);
    (void)highest;
    free(types);
    free(levels);
}
