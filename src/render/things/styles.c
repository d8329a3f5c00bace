#include "render/things/styles.h"

#include <assert.h>
#include <string.h>

#include "base/translatable.h"

#define PATTERN(name) .sprite = SPRITE_##name, .icon = ICON_BALL_##name

const BallStyle BALL_STYLES[] = {
    {"classic", TRANSLATABLE("Classic"), HEX(0xffffff), HEX(0xf03a3a), PATTERN(BAND)},
    {"ladybird", TRANSLATABLE("Ladybird"), HEX(0xff4538), HEX(0x1c1630), PATTERN(DOTS)},
    {"beach", TRANSLATABLE("Beach ball"), HEX(0xffffff), HEX(0x1fa2ff), PATTERN(SLICES)},
    {"bee", TRANSLATABLE("Bumblebee"), HEX(0xffd92e), HEX(0x241a20), PATTERN(HOOPS)},
    {"billiard", TRANSLATABLE("Billiard ball"), HEX(0x24243c), HEX(0xffffff), PATTERN(SPOT)},
    {"globe", TRANSLATABLE("Globe"), HEX(0x2f8cff), HEX(0xb6ff8a), PATTERN(PATCHES)},
    {"magma", TRANSLATABLE("Magma"), HEX(0xff8a1e), HEX(0x3a1420), PATTERN(CHECKS), .glows = true},
    {"gold", TRANSLATABLE("Gold star"), HEX(0xffc21f), HEX(0xffffff), PATTERN(STAR), .glows = true},
};
static_assert(COUNT_OF(BALL_STYLES) == BALL_STYLE_COUNT, "every style has a row");

const TrailStyle TRAIL_STYLES[] = {
    {"plain", TRANSLATABLE("Plain"), HEX(0xffffff), HEX(0xffffff), .width = 1.3},
    {"bubbles", TRANSLATABLE("Bubbles"), HEX(0xffffff), HEX(0x8fe4ff), .sprite = SPRITE_BUBBLE, .size = 0.9,
     .rise = 0.5},
    {"hearts", TRANSLATABLE("Hearts"), HEX(0xff5c8a), HEX(0xffc4dc), .sprite = SPRITE_HEART, .size = 0.9, .rise = 0.3},
    {"sparks", TRANSLATABLE("Sparks"), HEX(0xffffff), HEX(0xffd23e), .width = 0.5, .sprite = SPRITE_SPARK, .size = 1.3,
     .rise = 0.1},
    {"comet", TRANSLATABLE("Comet"), HEX(0xffe45c), HEX(0xff3a1e), .width = 1.6, .sprite = SPRITE_PUFF, .size = 1.3,
     .rise = 0.25},
    {"rainbow", TRANSLATABLE("Rainbow"), HEX(0xff5548), HEX(0xa86bff), .width = 2.4, .is_rainbow = true},
};
static_assert(COUNT_OF(TRAIL_STYLES) == TRAIL_STYLE_COUNT, "every style has a row");

static const BallStyle NUMBERED[] = {
    {"", "", HEX(0xff6a3d), HEX(0xffffff), PATTERN(BAND)},
    {"", "", HEX(0x3d9bff), HEX(0xffffff), PATTERN(DOTS)},
    {"", "", HEX(0xffdf3e), HEX(0x2a2140), PATTERN(CHECKS)},
    {"", "", HEX(0xe46bff), HEX(0xffffff), PATTERN(STAR)},
};
static_assert(COUNT_OF(NUMBERED) == MAX_TEES, "every ball has a look");

const BallStyle *ball_style_named(const char *name) {
    for (int i = 0; i < BALL_STYLE_COUNT; i++)
        if (strcmp(BALL_STYLES[i].name, name) == 0)
            return &BALL_STYLES[i];
    return &BALL_STYLES[0];
}

const TrailStyle *trail_style_named(const char *name) {
    for (int i = 0; i < TRAIL_STYLE_COUNT; i++)
        if (strcmp(TRAIL_STYLES[i].name, name) == 0)
            return &TRAIL_STYLES[i];
    return &TRAIL_STYLES[0];
}

const BallStyle *numbered_ball(int index) {
    return &NUMBERED[int_clamp(index, 0, MAX_TEES - 1)];
}
