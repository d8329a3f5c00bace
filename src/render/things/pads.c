// Pads: discs of their kind's colour, each with its own sign.
#include "render/things/builder.h"

static Sprite sign_of(PadKind kind) {
    switch (kind) {
    case PAD_BOOST:
        return SPRITE_BOOST;
    case PAD_BRAKE:
        return SPRITE_BRAKE;
    case PAD_JUMP:
        return SPRITE_JUMP;
    default:
        return SPRITE_PAD;
    }
}

// One that could have a direction and has none turns, as it works whichever way the ball goes.
static Vec2 heading_of(const Pad *pad, double time) {
    if (vec2_length(pad->direction) > 0)
        return vec2_unit(pad->direction);
    return PAD_KINDS[pad->kind].has_direction ? (Vec2){sin(1.5 * time), cos(1.5 * time)} : NORTH;
}

// One that is under water shows faintly on top of it, as the player can raise it out.
static void add_pad(const Builder *builder, const Pad *pad) {
    const Level *level = builder->level;
    double time = builder->moment->time;
    double radius = 1.08 * pad->radius;
    Vec2 heading = heading_of(pad, time);
    Vec3 at = builder_over(builder, pad->at, 0);
    Colour colour = colour_shade(pad_colour(pad->kind), 0.92 + 0.08 * sin(5 * time));
    if (!viewpoint_sees(builder->view, at, pad->radius + 1))
        return;
    builder_decal(builder, sign_of(pad->kind), pad->at, radius, heading, colour);
    if (level->has_water && at.y < level->water)
        sprites_add(&builder->meshes->decals, sign_of(pad->kind), vec2_at_height(pad->at, level->water),
                    (Vec3){-radius * heading.z, 0, radius * heading.x},
                    (Vec3){radius * heading.x, 0, radius * heading.z}, colour_fade(colour, 0.5));
}

void add_pads(const Builder *builder) {
    for (int i = 0; i < builder->level->pad_count; i++)
        add_pad(builder, &builder->level->pads[i]);
}
