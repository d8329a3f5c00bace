#include "render/mesh/sprites.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"
#include "render/gl/gl.h"

enum { SHEET_COLUMNS = 6, SHEET_ROWS = 9, MAX_DRAPE_CELLS = 8 };
static_assert(SPRITE_COUNT <= SHEET_COLUMNS * SHEET_ROWS, "the sheet holds every sprite");

static SpriteVertex vertex_of(Sprite sprite, Vec3 at, double across, double down, Rgba colour) {
    int column = (int)sprite % SHEET_COLUMNS, row = (int)sprite / SHEET_COLUMNS;
    return (SpriteVertex){{at.x, at.y, at.z}, {(column + across) / SHEET_COLUMNS, (row + down) / SHEET_ROWS}, colour};
}

static Rgba tint_of(const Sprites *sprites, Colour colour) {
    colour = colour_shade(colour, colour.a);
    return colour_pack(colour_fade(colour, !sprites->shines));
}

// The corners are in reading order.
static void add_quad(Sprites *sprites, const SpriteVertex corners[4]) {
    static const int ORDER[6] = {0, 2, 1, 1, 2, 3};
    sprites->vertices = memory_reserve(sprites->vertices, &sprites->capacity, sprites->count + 6, sizeof(SpriteVertex));
    for (int i = 0; i < 6; i++)
        sprites->vertices[sprites->count++] = corners[ORDER[i]];
}

static Vec3 corner_of(Vec3 middle, Vec3 right, Vec3 up, int corner) {
    return vec3_add_scaled(vec3_add_scaled(middle, right, corner & 1 ? 1 : -1), up, corner & 2 ? -1 : 1);
}

void sprites_add(Sprites *sprites, Sprite sprite, Vec3 middle, Vec3 right, Vec3 up, Colour colour) {
    if (colour.a < 0.004)
        return;
    Rgba tint = tint_of(sprites, colour);
    bool is_line = sprite == SPRITE_LINE || sprite == SPRITE_EDGED_LINE;
    SpriteVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 at = corner_of(middle, right, up, i);
        corners[i] = vertex_of(sprite, at, is_line ? 0.5 : i & 1, i >> 1, tint);
    }
    add_quad(sprites, corners);
}

void sprites_triangle(Sprites *sprites, Sprite sprite, const Vec3 corners[3], const Vec2 spots[3], Colour colour) {
    Rgba tint = tint_of(sprites, colour);
    sprites->vertices = memory_reserve(sprites->vertices, &sprites->capacity, sprites->count + 3, sizeof(SpriteVertex));
    for (int i = 0; i < 3; i++)
        sprites->vertices[sprites->count++] =
            vertex_of(sprite, corners[i], (spots[i].x + 1) / 2, (spots[i].z + 1) / 2, tint);
}

void sprites_face(Sprites *sprites, const Viewpoint *view, Sprite sprite, Vec3 middle, double radius, Colour colour) {
    sprites_add(sprites, sprite, middle, vec3_scale(view->axes.right, radius), vec3_scale(view->axes.up, radius),
                colour);
}

void sprites_drape(Sprites *sprites, const Lattice *ground, Sprite sprite, Vec2 middle, double radius, Vec2 heading,
                   Colour colour) {
    if (colour.a < 0.004)
        return;
    int cells = (int)clamp(4 * radius + 0.9, 1, MAX_DRAPE_CELLS);
    Rgba tint = tint_of(sprites, colour);
    SpriteVertex grid[MAX_DRAPE_CELLS + 1][MAX_DRAPE_CELLS + 1];
    for (int j = 0; j <= cells; j++) {
        for (int i = 0; i <= cells; i++) {
            double across = (double)i / cells, down = (double)j / cells;
            Vec2 place = vec2_add_scaled(middle, (Vec2){-heading.z, heading.x}, radius * (2 * across - 1));
            place = vec2_add_scaled(place, heading, radius * (1 - 2 * down));
            grid[j][i] =
                vertex_of(sprite, vec2_at_height(place, surface_height(ground, place) + 0.01), across, down, tint);
            if (i > 0 && j > 0)
                add_quad(sprites, (SpriteVertex[]){grid[j - 1][i - 1], grid[j - 1][i], grid[j][i - 1], grid[j][i]});
        }
    }
}

static void add_line(Sprites *sprites, const Viewpoint *view, Sprite sprite, Vec3 from, Vec3 to, double width,
                     Colour colour) {
    Vec3 middle = vec3_lerp(from, to, 0.5);
    Vec3 along = vec3_sub(to, middle);
    // Half of the sprite's height is its margin.
    Vec3 aside = vec3_scale(vec3_unit(vec3_cross(along, vec3_sub(middle, view->eye))), width);
    sprites_add(sprites, sprite, middle, along, aside, colour);
}

void sprites_line(Sprites *sprites, const Viewpoint *view, Vec3 from, Vec3 to, double width, Colour colour) {
    add_line(sprites, view, SPRITE_LINE, from, to, width, colour);
}

void sprites_edged_line(Sprites *sprites, const Viewpoint *view, Vec3 from, Vec3 to, double width, Colour colour) {
    add_line(sprites, view, SPRITE_EDGED_LINE, from, to, width, colour);
}

void sprites_add_half_picture(Sprites *sprites, int half, Vec3 middle, Vec3 right, Vec3 up) {
    SpriteVertex corners[4];
    for (int i = 0; i < 4; i++) {
        Vec3 at = corner_of(middle, right, up, i);
        corners[i] = (SpriteVertex){{at.x, at.y, at.z}, {(half + (i & 1)) / 2.0, i >> 1}, colour_pack(WHITE)};
    }
    add_quad(sprites, corners);
}

void sprites_draw_from(const Sprites *sprites, const Viewpoint *view, GLuint picture, DrawMode mode, double opacity) {
    if (sprites->count == 0)
        return;
    glUniform1f(glGetUniformLocation(renderer_use(view->renderer, PROGRAM_SPRITE, mode), "opacity"), opacity);
    glBindTexture(GL_TEXTURE_2D, picture);
    buffer_fill(&view->renderer->sprites, sprites->vertices, sprites->count, NULL, 0);
    buffer_draw(&view->renderer->sprites);
}

void sprites_draw(const Sprites *sprites, const Viewpoint *view, DrawMode mode, double opacity) {
    sprites_draw_from(sprites, view, view->renderer->sheet, mode, opacity);
}

void sprites_free(Sprites *sprites) {
    free(sprites->vertices);
    *sprites = (Sprites){0};
}
