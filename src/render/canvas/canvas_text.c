// Sets text in a box: breaking, shrinking and cutting it to fit.
#include "base/maths.h"
#include "render/canvas/canvas_parts.h"

#define LINE_HEIGHT 1.28 // these two in sizes
#define BASELINE 0.35    // below the middle of a line
#define SMALLEST 11.0
enum { ELLIPSIS = 0x2026 };

// Broken bytes read as letters of their own, and control characters as spaces.
static uint32_t next_letter(const char **text) {
    const unsigned char *byte = (const unsigned char *)*text;
    int following = *byte >= 0xf0 ? 3 : *byte >= 0xe0 ? 2 : *byte >= 0xc0;
    uint32_t code = *byte++ & (following ? 0x3fU >> following : 0xffU);
    for (; following > 0 && (*byte & 0xc0) == 0x80; following--)
        code = code << 6 | (*byte++ & 0x3f);
    *text = (const char *)byte;
    return code < ' ' || code > 0x10ffff ? ' ' : code;
}

static Face face_of(TextStyle style) {
    return style.bold ? FACE_BOLD : FACE_MEDIUM;
}

typedef struct Line {
    const char *start, *end, *next;
    double width; // in sizes
} Line;

// As much as fits in `room` sizes, and at least a letter. With `wrap` it ends at a line break or between words.
static Line take_line(Canvas *canvas, TextStyle style, const char *text, double room) {
    Line line = {text, text, text, 0}, at_space = line;
    while (*line.end) {
        if (style.wrap && *line.end == '\n') {
            line.next++;
            break;
        }
        const char *after = line.end;
        uint32_t code = next_letter(&after);
        if (code == ' ' && style.wrap)
            at_space = (Line){text, line.end, after, line.width};
        double width = line.width + glyphs_advance(canvas->glyphs, face_of(style), code);
        if (width > room && line.end > text)
            return at_space.end > text ? at_space : line;
        line = (Line){text, after, after, width};
    }
    return line;
}

// The anchor is midway up the line. The style's size is final.
static void draw_line(Canvas *canvas, Line line, Spot anchor, TextStyle style, bool cut) {
    double size = style.size * canvas->scale;
    double width = line.width + (cut ? glyphs_advance(canvas->glyphs, face_of(style), ELLIPSIS) : 0);
    for (int shadow = style.shadow; shadow >= 0; shadow--) {
        Colour colour = shadow ? colour_fade(colour_hex(0x0a0c28), 0.75 * style.colour.a) : style.colour;
        Spot pen = {anchor.x * canvas->scale - width * size * style.align / 2,
                    anchor.y * canvas->scale + BASELINE * size + shadow * greater(0.07 * size, 1.5)};
        for (const char *text = line.start; text < line.end;) {
            uint32_t code = next_letter(&text);
            if (code != ' ')
                canvas_glyph(canvas, face_of(style), code, size, pen, colour);
            pen.x += size * glyphs_advance(canvas->glyphs, face_of(style), code);
        }
        if (cut)
            canvas_glyph(canvas, face_of(style), ELLIPSIS, size, pen, colour);
    }
}

// It stops counting past `most`.
static int count_lines(Canvas *canvas, TextStyle style, double width, const char *text, int most) {
    int count = 0;
    for (; *text && count <= most; count++)
        text = take_line(canvas, style, text, width / style.size).next;
    return count;
}

static int lines_in(Rect box, TextStyle style) {
    return style.wrap ? int_max((int)(box.h / (style.size * LINE_HEIGHT) + 0.01), 1) : 1;
}

void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    style.size = lesser(style.size * canvas->text_scale, greater(box.h / 1.05, SMALLEST));
    box.w += 0.01; // so that a box as wide as its text holds it
    while (style.size > SMALLEST &&
           count_lines(canvas, style, box.w, text, lines_in(box, style)) > lines_in(box, style))
        style.size = greater(ceil(style.size) - 1, SMALLEST);
    int room = lines_in(box, style), count = int_min(count_lines(canvas, style, box.w, text, room), room);
    double step = style.size * LINE_HEIGHT;
    double top = style.wrap && !style.middle ? box.y : box.y + (box.h - count * step) / 2;
    for (int i = 0; i < count; i++) {
        Line line = take_line(canvas, style, text, box.w / style.size);
        bool cut = i == count - 1 && *line.next;
        if (cut)
            line = take_line(canvas, style, text, box.w / style.size - 1);
        canvas->cut_texts += cut;
        draw_line(canvas, line, (Spot){box.x + box.w * style.align / 2, top + (i + 0.5) * step}, style, cut);
        text = line.next;
    }
}

void canvas_text_start(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    style.size = lesser(style.size * canvas->text_scale, greater(box.h, style.size));
    Line line = take_line(canvas, style, text, box.w / style.size - 1);
    draw_line(canvas, line, (Spot){box.x, rect_middle(box).y}, style, *line.next);
}

void canvas_text_at(Canvas *canvas, Spot anchor, TextStyle style, const char *text) {
    style.size *= canvas->text_scale;
    style.wrap = false;
    draw_line(canvas, take_line(canvas, style, text, 200), anchor, style, false);
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text) {
    style.wrap = false;
    return take_line(canvas, style, text, 200).width * style.size * canvas->text_scale;
}

double canvas_text_height(Canvas *canvas, TextStyle style, double width, const char *text) {
    style.size *= canvas->text_scale;
    style.wrap = true;
    return count_lines(canvas, style, width, text, 100) * style.size * LINE_HEIGHT;
}

int canvas_cut_texts(const Canvas *canvas) {
    return canvas->cut_texts;
}
