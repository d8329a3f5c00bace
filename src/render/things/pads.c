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

void add_pads(const Builder *builder) {
    const Level *level = builder->level;
    double time = builder->moment->time;
    for (const Pad *pad = level->pads; pad < level->pads + level->pad_count; pad++)
        if (viewpoint_sees(builder->view, builder_over(builder, pad->at, 0), pad->radius + 1))
            builder_decal(builder, sign_of(pad->kind), pad->at, 1.08 * pad->radius, heading_of(pad, time),
                          colour_shade(pad_colour(pad->kind), 0.92 + 0.08 * sin(5 * time)));
}
