#include "render/things/door_signs.h"

static const struct {
    const char *name;
    Colour colour;
} COLOURS[] = {
    {"red", HEX(0xff4a4a)},    {"blue", HEX(0x3d8bff)},  {"yellow", HEX(0xffd92e)}, {"purple", HEX(0xb060ff)},
    {"orange", HEX(0xff9126)}, {"green", HEX(0x1fc85a)}, {"pink", HEX(0xff86c8)},
};

// There are more or fewer of these than colours, so that a pair seldom comes round again.
static const Sprite SHAPES[] = {SPRITE_MOON, SPRITE_BOLT, SPRITE_CLOVER, SPRITE_PENTAGON, SPRITE_HOURGLASS};

DoorSign door_sign(const Playfield *playfield, int door) {
    DoorSign sign = {COLOURS[door % COUNT_OF(COLOURS)].colour, SHAPES[door % COUNT_OF(SHAPES)]};
    int first = 0;
    while (first < playfield->level->switch_count - 1 && playfield->switch_doors[first] != door)
        first++;
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        if (door_names_match(playfield->level->switches[first].door, COLOURS[i].name))
            sign.colour = COLOURS[i].colour;
    return sign;
}
