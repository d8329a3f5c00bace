// Sets text in a box: breaking, shrinking and cutting it to fit.
#include "base/maths.h"
#include "render/canvas/canvas_parts.h"

// In sizes.
#define LINE_HEIGHT 1.28
#define BASELINE 0.35   // below the middle of a line
#define INK_HEIGHT 1.8  // about the middle of a line; marks that pile up higher are not drawn
#define OVERHANG 0.3    // of a letter beyond the end of its line
#define SMALLEST 11.0   // in units
#define SMALL 14.0      // likewise
#define SLACK 0.01      // so that a box as wide as its text holds it
#define WORD_SHRINK 0.7 // text shrinks to this share of its size rather than break a word or cut a name

static const Shaped *shape(Canvas *canvas, TextStyle style, const char *text) {
    return shape_cache_find(&canvas->shapes, canvas->fonts, text, style.bold);
}

// In clusters.
typedef struct Line {
    int first, end, next;
    double width; // in sizes
} Line;

// As much as fits in `room` sizes, and at least a cluster. With `wrap` it ends where a line must or may break.
static Line take_line(const Shaped *text, int first, double room, bool wrap) {
    if (!wrap && first == 0 && text->width <= room)
        return (Line){0, text->count, text->count, text->width};
    Line line = {first, first, first, 0}, at_break = line;
    double width = 0;
    while (line.next < text->count) {
        const Cluster *cluster = &text->clusters[line.next];
        if (wrap && cluster->is_line_break) {
            line.next++;
            break;
        }
        if (wrap && cluster->may_start_line)
            at_break = line;
        width += cluster->width;
        if (!cluster->is_space && width > room && line.end > first)
            return at_break.end > first ? at_break : line;
        line.next++;
        if (!cluster->is_space) // spaces at the end take no room
            line = (Line){first, line.next, line.next, width};
    }
    return line;
}

// `pen` is on the baseline at the left end, and `size` and `within` are in pixels too.
static void draw_clusters(Canvas *canvas, const Shaped *text, Line line, Spot pen, double size, Colour colour,
                          Rect within) {
    shaped_order(text, line.first, line.end, canvas->order);
    for (int i = 0; i < line.end - line.first; i++) {
        const Cluster *cluster = &text->clusters[canvas->order[i]];
        bool shows = !cluster->is_space || cluster->glyph_count > 1;
        for (int part = 0; shows && part < cluster->glyph_count; part++) {
            const ShapedGlyph *glyph = &text->glyphs[cluster->first_glyph + part];
            canvas_glyph(canvas, (GlyphName){.face = cluster->face, .number = glyph->number}, size,
                         (Spot){pen.x + glyph->x * size, pen.y + glyph->y * size}, colour, within);
        }
        pen.x += cluster->width * size;
    }
}

// The anchor is midway up the line. The style's size is final. Nothing is drawn wider than `room` units.
static void draw_line(Canvas *canvas, const char *words, const Shaped *text, Line line, Spot anchor, double room,
                      TextStyle style, bool cut) {
    const Shaped *dots = cut ? shape(canvas, style, "…") : NULL;
    double size = style.size * canvas->scale, dots_width = dots ? dots->width * size : 0;
    double width = lesser(line.width * size + dots_width, room * canvas->scale);
    Spot start = {round(anchor.x * canvas->scale - width * style.align / 2), anchor.y * canvas->scale};
    Rect within = rect_inset((Rect){start.x, start.y, width, 0}, -OVERHANG * size, -INK_HEIGHT * size / 2);
    double text_x = start.x + (text->starts_at_right ? dots_width : 0);
    double dots_x = start.x + (text->starts_at_right ? 0 : line.width * size);
    if (canvas->watch_line) {
        double wide = width / canvas->scale;
        Rect rect = {anchor.x - wide * style.align / 2, anchor.y - style.size / 2, wide, style.size};
        canvas->watch_line((DrawnLine){words, rect, canvas->opacity * style.colour.a, cut});
    }
    for (int shadow = style.shadow; shadow >= 0; shadow--) {
        Colour colour = shadow ? colour_fade(colour_hex(0x0a0c28), 0.75 * style.colour.a) : style.colour;
        double y = start.y + BASELINE * size + shadow * greater(0.07 * size, 1.5);
        canvas->in_shadow = shadow;
        draw_clusters(canvas, text, line, (Spot){text_x, y}, size, colour, within);
        if (dots)
            draw_clusters(canvas, dots, take_line(dots, 0, HUGE_VAL, false), (Spot){dots_x, y}, size, colour, within);
    }
}

// It stops counting past `most`.
static int count_lines(const Shaped *text, TextStyle style, double width, int most) {
    int count = 0;
    for (int first = 0; first < text->count && count <= most; count++)
        first = take_line(text, first, width / style.size, style.wrap).next;
    return count;
}

static int lines_in(Rect box, TextStyle style) {
    return style.wrap ? int_max((int)(box.h / (style.size * LINE_HEIGHT) + 0.01), 1) : 1;
}

static double size_that_fits(const Shaped *text, Rect box, TextStyle style) {
    if (text->widest_word * style.size > box.w) {
        double for_whole_words = floor(box.w / text->widest_word);
        if (for_whole_words >= greater(WORD_SHRINK * style.size, SMALLEST))
            style.size = for_whole_words;
    }
    while (style.size > SMALLEST && count_lines(text, style, box.w, lines_in(box, style)) > lines_in(box, style))
        style.size = greater(ceil(style.size) - 1, SMALLEST);
    return style.size;
}

// A single line that would have to be tiny becomes several, if the box has room for them.
static TextStyle style_that_fits(const Canvas *canvas, const Shaped *text, Rect box, TextStyle style) {
    style.size = lesser(style.size * canvas->text_scale, greater(box.h / 1.05, SMALLEST));
    TextStyle wrapped = style;
    wrapped.wrap = wrapped.middle = true;
    style.size = size_that_fits(text, box, style);
    if (style.wrap || style.size >= lesser(SMALL, wrapped.size))
        return style;
    wrapped.size = size_that_fits(text, box, wrapped);
    bool is_better = wrapped.size > style.size || text->width * style.size > box.w;
    return is_better && text->widest_word * wrapped.size <= box.w ? wrapped : style;
}

bool canvas_text_fits(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const Shaped *shaped = shape(canvas, style, text);
    box.w += SLACK;
    style = style_that_fits(canvas, shaped, box, style);
    return count_lines(shaped, style, box.w, lines_in(box, style)) <= lines_in(box, style);
}

void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const Shaped *shaped = shape(canvas, style, text);
    box.w += SLACK;
    style = style_that_fits(canvas, shaped, box, style);
    int room = lines_in(box, style), count = int_min(count_lines(shaped, style, box.w, room), room);
    double step = style.size * LINE_HEIGHT;
    double top = style.wrap && !style.middle ? box.y : box.y + (box.h - count * step) / 2;
    if (shaped->starts_at_right && count > 1 && style.align == ALIGN_LEFT)
        style.align = ALIGN_RIGHT;
    for (int i = 0, first = 0; i < count; i++) {
        Line line = take_line(shaped, first, box.w / style.size, style.wrap);
        bool cut = i == count - 1 && line.next < shaped->count;
        if (cut) {
            line = take_line(shaped, first, box.w / style.size - 1, style.wrap);
            canvas->cut_texts++;
            utf8_copy(canvas->last_cut, sizeof canvas->last_cut, text);
        }
        Spot anchor = {box.x + box.w * style.align / 2, top + (i + 0.5) * step};
        draw_line(canvas, text, shaped, line, anchor, box.w, style, cut);
        first = line.next;
    }
}

void canvas_text_start(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const Shaped *shaped = shape(canvas, style, text);
    style.size = lesser(style.size * canvas->text_scale, greater(box.h, style.size));
    double for_whole_line = floor(box.w / greater(shaped->width, 1));
    if (for_whole_line < style.size &&
        for_whole_line >= greater(WORD_SHRINK * style.size / canvas->text_scale, SMALLEST))
        style.size = for_whole_line;
    bool cut = shaped->width * style.size > box.w;
    Line line = take_line(shaped, 0, box.w / style.size - cut, false);
    draw_line(canvas, text, shaped, line, (Spot){box.x, rect_middle(box).y}, box.w, style, cut);
}

void canvas_text_at(Canvas *canvas, Spot anchor, TextStyle style, const char *text) {
    const Shaped *shaped = shape(canvas, style, text);
    style.size *= canvas->text_scale;
    draw_line(canvas, text, shaped, take_line(shaped, 0, HUGE_VAL, false), anchor, HUGE_VAL, style, false);
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    return shape(canvas, style, text)->width * style.size * canvas->text_scale;
}

double canvas_text_height(Canvas *canvas, TextStyle style, double width, const char *text) {
    style.size *= canvas->text_scale;
    style.wrap = true;
    return count_lines(shape(canvas, style, text), style, width, 100) * style.size * LINE_HEIGHT;
}

void canvas_text_edges(Canvas *canvas, TextStyle style, const char *text, ByteEdges *edges) {
    const Shaped *shaped = shape(canvas, style, text);
    shaped_order(shaped, 0, shaped->count, canvas->order);
    double left = 0;
    for (int i = 0; i < shaped->count; i++) {
        const Cluster *cluster = &shaped->clusters[canvas->order[i]];
        int bytes = cluster[1].start - cluster->start;
        double width = cluster->width * style.size * canvas->text_scale;
        double start = cluster->level % 2 ? left + width : left, step = (cluster->level % 2 ? -width : width) / bytes;
        for (int byte = 0; byte < bytes; byte++)
            edges[cluster->start + byte] = (ByteEdges){start + byte * step, start + (byte + 1) * step};
        left += width;
    }
}

int canvas_cut_texts(const Canvas *canvas) {
    return canvas->cut_texts;
}

const char *canvas_last_cut_text(const Canvas *canvas) {
    return canvas->last_cut;
}
