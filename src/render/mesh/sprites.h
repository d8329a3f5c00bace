// Small tinted pictures in the 3D world, gathered to be drawn at once.
#pragma once

#include "render/scene/viewpoint.h"

// In the order of assets/sprites.svg.
typedef enum Sprite {
    SPRITE_CIRCLE,
    SPRITE_SQUARE,
    SPRITE_TRIANGLE,
    SPRITE_DIAMOND,
    SPRITE_CROSS,
    SPRITE_RING,
    SPRITE_UP,
    SPRITE_DOWN,
    SPRITE_DISC,
    SPRITE_GLOW,
    SPRITE_SHOCK,
    SPRITE_BUBBLE,
    SPRITE_LINE,
    SPRITE_CHEVRON,
    SPRITE_SPARK,
    SPRITE_DROP,
    SPRITE_SPLAT,
    SPRITE_EYE,
    SPRITE_PUPIL,
    SPRITE_CUP,
    SPRITE_TEE,
    SPRITE_BOOST,
    SPRITE_BRAKE,
    SPRITE_JUMP,
    SPRITE_PADLOCK,
    SPRITE_HEART,
    SPRITE_CROWN,
    SPRITE_GEM,
    SPRITE_TARGET,
    SPRITE_HATCH,
    SPRITE_BEAM,
    SPRITE_RIPPLE,
    SPRITE_SWELL,
    SPRITE_PUFF,
    SPRITE_PAD,
    SPRITE_ARROW,
    SPRITE_PENTAGON,
    SPRITE_EDGED_LINE,
    SPRITE_SHADING,
    // The patterns of balls, each the size of SPRITE_DISC.
    SPRITE_BAND,
    SPRITE_DOTS,
    SPRITE_CHECKS,
    SPRITE_STAR,
    SPRITE_SLICES,
    SPRITE_SPOT,
    SPRITE_HOOPS,
    SPRITE_PATCHES,
    // The signs of doors.
    SPRITE_MOON,
    SPRITE_BOLT,
    SPRITE_CLOVER,
    SPRITE_HOURGLASS,
    SPRITE_COUNT
} Sprite;

// The share of a sprite's half width that SPRITE_DISC fills.
#define DISC_FILL 0.92

// Start from {0}. It keeps its memory when emptied by setting `count` to 0.
typedef struct Sprites {
    SpriteVertex *vertices;
    int count, capacity;
    bool shines; // while set, those that are added add light and hide nothing
} Sprites;

// `right` and `up` reach from the middle to the edges.
void sprites_add(Sprites *sprites, Sprite sprite, Vec3 middle, Vec3 right, Vec3 up, Colour colour);
// Part of a sprite. Each of `spots` is from -1 to 1, rightward and downward from its middle.
void sprites_triangle(Sprites *sprites, Sprite sprite, const Vec3 corners[3], const Vec2 spots[3], Colour colour);
// Facing the camera.
void sprites_face(Sprites *sprites, const Viewpoint *view, Sprite sprite, Vec3 middle, double radius, Colour colour);
// Lying on the ground, with its top toward the unit vector `heading`.
void sprites_drape(Sprites *sprites, const Lattice *ground, Sprite sprite, Vec2 middle, double radius, Vec2 heading,
                   Colour colour);
// A stroke that faces the camera, `width` metres wide.
void sprites_line(Sprites *sprites, const Viewpoint *view, Vec3 from, Vec3 to, double width, Colour colour);
// The same with a dark edge, which sets it off from any ground.
void sprites_edged_line(Sprites *sprites, const Viewpoint *view, Vec3 from, Vec3 to, double width, Colour colour);
// The left (0) or right (1) half of another picture than the sheet, for sprites_draw_from.
void sprites_add_half_picture(Sprites *sprites, int half, Vec3 middle, Vec3 right, Vec3 up);

void sprites_draw_from(const Sprites *sprites, const Viewpoint *view, GLuint picture, DrawMode mode, double opacity);
void sprites_draw(const Sprites *sprites, const Viewpoint *view, DrawMode mode, double opacity);
void sprites_free(Sprites *sprites);
