// The canvas's batch, and its shapes. Every one is a rounded box, whose edge the shader finds.
#include "base/maths.h"
#include "base/memory.h"
#include "render/canvas/canvas_parts.h"
#include "render/gl/gl.h"
#include "render/gl/shader.h"

typedef struct Quad {
    Spot middle, half, along; // in pixels; `along` is the direction of its width
    double radius, outline;
    Colour top_left, bottom_right;
    bool sideways; // the colours run from left to right, not downward
    Rect uv;
    GLuint texture;
} Quad;

Canvas *canvas_create(const char *data_folder, FontSearch *search, Error *error) {
    static const Attribute ATTRIBUTES[] = {{2, GL_FLOAT, offsetof(CanvasVertex, at)},
                                           {2, GL_FLOAT, offsetof(CanvasVertex, uv)},
                                           {4, GL_FLOAT, offsetof(CanvasVertex, local)},
                                           {2, GL_FLOAT, offsetof(CanvasVertex, edge)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(CanvasVertex, colour)}};
    Canvas *canvas = NEW(Canvas, 1);
    canvas->buffer = buffer_make(sizeof(CanvasVertex), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    canvas->fonts = fonts_create(data_folder, search, error);
    canvas->glyphs = canvas->fonts ? glyphs_create(data_folder, canvas->fonts, error) : NULL;
    canvas->program = canvas->glyphs ? shader_load(data_folder, "canvas", QUALITY_HIGH, error) : 0;
    canvas_resize(canvas, CANVAS_MIN_WIDTH, CANVAS_MIN_HEIGHT, 1);
    if (canvas->program)
        return canvas;
    canvas_destroy(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas)
        return;
    glyphs_destroy(canvas->glyphs);
    shape_cache_clear(&canvas->shapes);
    fonts_destroy(canvas->fonts);
    glDeleteProgram(canvas->program);
    buffer_free(&canvas->buffer);
    free(canvas);
}

bool canvas_restore(Canvas *canvas, const char *data_folder, FontSearch *search, Error *error) {
    Canvas *other = canvas_create(data_folder, search, error);
    if (!other)
        return false;
    canvas_resize(other, canvas->width, canvas->height, canvas->text_scale);
    Canvas *old = memory_copy(canvas, 1, sizeof *canvas);
    *canvas = *other;
    free(other);
    canvas_destroy(old);
    return true;
}

void canvas_resize(Canvas *canvas, int width, int height, double text_scale) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = lesser((double)width / CANVAS_MIN_WIDTH, (double)height / CANVAS_MIN_HEIGHT);
    canvas->text_scale = text_scale;
    canvas->opacity = 1;
    canvas->clip = canvas_bounds(canvas);
}

void canvas_enlarge(Canvas *canvas, double pixels_per_unit) {
    canvas->scale = greater(canvas->scale, pixels_per_unit);
    canvas->clip = canvas_bounds(canvas);
}

void canvas_flush(Canvas *canvas) {
    if (canvas->count == 0)
        return;
    Rect clip = canvas->clip;
    double scale = canvas->scale;
    gl_stopwatch_start();
    gl_mode(DRAW_OVERLAY);
    glEnable(GL_SCISSOR_TEST);
    glScissor(round_to_int(clip.x * scale), canvas->height - round_to_int((clip.y + clip.h) * scale),
              int_max(round_to_int(clip.w * scale), 0), int_max(round_to_int(clip.h * scale), 0));
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "size"), canvas->width, canvas->height);
    glBindTexture(GL_TEXTURE_2D, canvas->texture);
    buffer_fill(&canvas->buffer, canvas->vertices, canvas->count, NULL, 0);
    buffer_draw(&canvas->buffer);
    glDisable(GL_SCISSOR_TEST);
    gl_stopwatch_stop();
    canvas->count = 0;
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, canvas->width / canvas->scale, canvas->height / canvas->scale};
}

double canvas_pixels_per_unit(const Canvas *canvas) {
    return canvas->scale;
}

Spot canvas_from_pixels(const Canvas *canvas, Spot pixels) {
    return (Spot){pixels.x / canvas->scale, pixels.y / canvas->scale};
}

Rect canvas_clip(Canvas *canvas, Rect clip) {
    canvas_flush(canvas);
    Rect old = canvas->clip;
    canvas->clip = clip;
    return old;
}

double canvas_opacity(Canvas *canvas, double opacity) {
    double old = canvas->opacity;
    canvas->opacity = opacity;
    return old;
}

// `margin` is the room, in pixels, that the fading edge needs round the box.
static void add_quad(Canvas *canvas, Quad quad, double margin) {
    static const int CORNERS[4][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    if (canvas->opacity * greater(quad.top_left.a, quad.bottom_right.a) < 0.004 || quad.half.x <= 0 || quad.half.y <= 0)
        return;
    if (quad.texture != canvas->texture || canvas->count == COUNT_OF(canvas->vertices))
        canvas_flush(canvas);
    canvas->texture = quad.texture;
    Rgba colours[] = {colour_pack(colour_fade(quad.top_left, canvas->opacity)),
                      colour_pack(colour_fade(quad.bottom_right, canvas->opacity))};
    CanvasVertex *triangles = canvas->vertices + canvas->count;
    canvas->count += 6;
    for (int i = 0; i < 4; i++) {
        bool right = CORNERS[i][0] > 0, low = CORNERS[i][1] > 0;
        double x = CORNERS[i][0] * (quad.half.x + margin), y = CORNERS[i][1] * (quad.half.y + margin);
        triangles[i] = (CanvasVertex){
            {quad.middle.x + x * quad.along.x - y * quad.along.y, quad.middle.y + x * quad.along.y + y * quad.along.x},
            {quad.uv.x + right * quad.uv.w, quad.uv.y + low * quad.uv.h},
            {x, y, quad.half.x, quad.half.y},
            {lesser(quad.radius, lesser(quad.half.x, quad.half.y)), quad.outline},
            colours[quad.sideways ? right : low]};
    }
    triangles[4] = triangles[2];
    triangles[5] = triangles[1];
}

static Quad quad_of(const Canvas *canvas, Rect rect, double radius, Colour colour) {
    double scale = canvas->scale, corner = 1.0 / GLYPH_SHEET_SIZE;
    return (Quad){.middle = {(rect.x + rect.w / 2) * scale, (rect.y + rect.h / 2) * scale},
                  .half = {rect.w * scale / 2, rect.h * scale / 2},
                  .along = {1, 0},
                  .radius = radius * scale,
                  .top_left = colour,
                  .bottom_right = colour,
                  .uv = {corner, corner, 0, 0},
                  .texture = glyphs_texture(canvas->glyphs)};
}

void canvas_box(Canvas *canvas, Rect rect, double radius, Colour colour) {
    canvas_gradient(canvas, rect, radius, colour, colour);
}

void canvas_gradient(Canvas *canvas, Rect rect, double radius, Colour top, Colour bottom) {
    Quad quad = quad_of(canvas, rect, radius, top);
    quad.bottom_right = bottom;
    add_quad(canvas, quad, 1);
}

void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour) {
    Quad quad = quad_of(canvas, rect, radius, colour);
    quad.outline = greater(width * canvas->scale, 1);
    add_quad(canvas, quad, 1);
}

void canvas_sweep(Canvas *canvas, Rect rect, Colour left, Colour right) {
    Quad quad = quad_of(canvas, rect, 0, left);
    quad.bottom_right = right;
    quad.sideways = true;
    add_quad(canvas, quad, 0);
}

void canvas_disc(Canvas *canvas, Spot middle, double radius, Colour colour) {
    canvas_box(canvas, rect_around(middle, 2 * radius, 2 * radius), radius, colour);
}

void canvas_line(Canvas *canvas, Spot from, Spot to, double width, Colour colour) {
    double length = hypot(to.x - from.x, to.y - from.y);
    Spot middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    Quad quad = quad_of(canvas, rect_around(middle, length + width, width), width, colour);
    if (length > 0)
        quad.along = (Spot){(to.x - from.x) / length, (to.y - from.y) / length};
    add_quad(canvas, quad, 1);
}

void canvas_picture(Canvas *canvas, Rect rect, double radius, unsigned texture, Colour tint) {
    Quad quad = quad_of(canvas, rect, radius, tint);
    quad.texture = texture;
    quad.uv = (Rect){0, 1, 1, -1};
    add_quad(canvas, quad, 0);
}

// Large glyphs come in few sizes and are scaled to fit, so that growing ones do not flood the texture.
static int stored_size(double size, int largest) {
    int whole = int_clamp(round_to_int(size), 4, largest);
    return whole <= 40 ? whole : int_min((whole + 15) / 16 * 16, largest);
}

static const Glyph *stored_glyph(Canvas *canvas, GlyphName name) {
    const Glyph *glyph = glyphs_find(canvas->glyphs, name);
    if (glyph)
        return glyph;
    canvas_flush(canvas);
    glyphs_clear(canvas->glyphs);
    return glyphs_find(canvas->glyphs, name);
}

static Rect overlap(Rect a, Rect b) {
    double x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (Rect){x, y, lesser(a.x + a.w, b.x + b.w) - x, lesser(a.y + a.h, b.y + b.h) - y};
}

void canvas_glyph(Canvas *canvas, GlyphName name, double size, Spot pen, Colour colour, Rect within) {
    enum { LARGEST_SHIFTED = 24 }; // small letters stand on half pixels, or their spacing would be uneven
    name.size = stored_size(size, name.icon != ICON_NONE ? LARGEST_GLYPH / 2 : LARGEST_GLYPH);
    bool on_halves = name.icon == ICON_NONE && name.size <= LARGEST_SHIFTED;
    int halves = on_halves ? round_to_int(2 * pen.x) : 2 * round_to_int(pen.x);
    name.is_shifted = halves % 2 != 0;
    const Glyph *glyph = stored_glyph(canvas, name);
    double zoom = fabs(size - name.size) <= 0.5 ? 1 : size / name.size, per_pixel = 1.0 / GLYPH_SHEET_SIZE;
    Rect whole = {(halves - name.is_shifted) / 2.0 + glyph->offset.x * zoom,
                  round_to_int(pen.y) + glyph->offset.y * zoom, glyph->sheet.w * zoom, glyph->sheet.h * zoom};
    Rect shown = overlap(whole, within);
    Quad quad =
        quad_of(canvas, (Rect){0}, 0, glyph->has_colours && !canvas->in_shadow ? colour_fade(WHITE, colour.a) : colour);
    quad.texture = glyph->texture;
    quad.half = (Spot){shown.w / 2, shown.h / 2};
    quad.middle = rect_middle(shown);
    quad.uv = (Rect){(glyph->sheet.x + (shown.x - whole.x) / zoom) * per_pixel,
                     (glyph->sheet.y + (shown.y - whole.y) / zoom) * per_pixel, shown.w / zoom * per_pixel,
                     shown.h / zoom * per_pixel};
    add_quad(canvas, quad, 0);
}

void canvas_icon(Canvas *canvas, Icon icon, Spot middle, double size, Colour colour) {
    Spot corner = {(middle.x - size / 2) * canvas->scale, (middle.y - size / 2) * canvas->scale};
    if (icon != ICON_NONE && size > 0)
        canvas_glyph(canvas, (GlyphName){.icon = icon}, size * canvas->scale, corner, colour,
                     (Rect){0, 0, canvas->width, canvas->height});
}
