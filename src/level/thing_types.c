// The fields of each type of thing. A new key is a member in things.h and a row here.
#include "level/thing_types.h"
#include "base/translatable.h"

#include "level/field_rows.h"
#include "level/thing_faults.h"

#include <assert.h>

#define PLACE_ON_GROUND(Owner) FIELD(Owner, at, PLACE, TRANSLATABLE("Place")), .example = "[1, 2]", .on_ground = true
#define KIND(Owner, table, name) FIELD(Owner, kind, KIND, TRANSLATABLE("Kind")), .kinds = &(table), .example = (name)
#define BALL(Owner)                                                                                                    \
    FIELD(Owner, ball, WHOLE, TRANSLATABLE("Only for ball")), BETWEEN(0, MAX_TEES, 1),                                 \
        .since_format_2 = true, .help = TRANSLATABLE("The only ball that it serves, from 1. With 0, any.")
#define PERIOD(Owner, lowest)                                                                                          \
    FIELD_WITHIN(Owner, cycle, period, NUMBER, TRANSLATABLE("Period")), BETWEEN(lowest, MAX_PERIOD, 0.25),             \
        .usual = 4, .example = "4", .help = TRANSLATABLE("Seconds until it repeats.")
#define PHASE(Owner)                                                                                                   \
    FIELD_WITHIN(Owner, cycle, phase, NUMBER, TRANSLATABLE("Phase")), BETWEEN(-1, 1, 0.05),                            \
        .help = TRANSLATABLE("The share of a period that has passed at the start.")

static bool pad_has_direction(const void *pad) {
    return PAD_KINDS[((const Pad *)pad)->kind].has_direction;
}

static bool area_is_circle(const void *area) {
    return ((const Area *)area)->outline.count == 0;
}

static bool area_has_outline(const void *area) {
    return !area_is_circle(area);
}

static bool area_is_water(const void *area) {
    return SURFACE_KINDS[((const Area *)area)->kind].is_water;
}

static bool wall_is_straight(const void *wall) {
    return ((const Wall *)wall)->path.count == 0;
}

static bool wall_has_path(const void *wall) {
    return !wall_is_straight(wall);
}

static bool wall_has_slide(const void *wall) {
    return wall_slides(wall);
}

static const Field TEE_FIELDS[] = {
    {PLACE_ON_GROUND(Tee)},
    {FIELD(Tee, velocity, VECTOR, TRANSLATABLE("Velocity")), .help = TRANSLATABLE("Metres a second, east and south.")},
    {FIELD(Tee, delay, NUMBER, TRANSLATABLE("Delay")), BETWEEN(0, MAX_TIME_LIMIT, 0.1), .since_format_2 = true,
     .help = TRANSLATABLE("Seconds until its ball starts.")},
};

static const Field CUP_FIELDS[] = {{PLACE_ON_GROUND(Cup)}, {BALL(Cup)}};

static const Field BEACON_FIELDS[] = {
    {PLACE_ON_GROUND(Beacon)},
    {FIELD(Beacon, radius, NUMBER, TRANSLATABLE("Radius")), BETWEEN(0.1, MAX_RADIUS, 0.05),
     .usual = DEFAULT_BEACON_RADIUS},
    {FIELD(Beacon, height, NUMBER, TRANSLATABLE("Height")), OPTIONAL(Beacon, height),
     BETWEEN(-MAX_PLACE, MAX_PLACE, 0.1), .usual = 1,
     .help = TRANSLATABLE("It floats so far over the unedited ground.")},
    {BALL(Beacon)},
};

static const Field COIN_FIELDS[] = {
    {.key = "at", .label = TRANSLATABLE("Place"), .type = FIELD_PLACE, .example = "[1, 2]", .on_ground = true}};

static const Field PAD_FIELDS[] = {
    {KIND(Pad, PAD_TABLE, "boost")},
    {PLACE_ON_GROUND(Pad)},
    {FIELD(Pad, radius, NUMBER, TRANSLATABLE("Radius")), BETWEEN(MIN_PAD_RADIUS, MAX_RADIUS, 0.05),
     .usual = DEFAULT_PAD_RADIUS},
    {FIELD(Pad, direction, VECTOR, TRANSLATABLE("Direction")), .applies = pad_has_direction,
     .help = TRANSLATABLE("Of a boost. Without one, along the roll.")},
};

static const Field SURFACE_FIELDS[] = {
    {KIND(Area, SURFACE_TABLE, "sand")},
    {PLACE_ON_GROUND(Area), .applies = area_is_circle, .only_for = ERROR_WORDS("a surface without an 'outline'")},
    {FIELD(Area, radius, NUMBER, TRANSLATABLE("Radius")), BETWEEN(0.1, MAX_RADIUS, 0.05), .usual = 1.5,
     .example = "1.5", .applies = area_is_circle, .only_for = ERROR_WORDS("a surface without an 'outline'")},
    {FIELD(Area, outline, PLACES, TRANSLATABLE("Outline")), BETWEEN(3, MAX_SURFACE_PLACES, 1),
     .help = "In place of `at` and `radius`."},
    {FIELD(Area, smooth, FLAG, TRANSLATABLE("Smooth")), .applies = area_has_outline},
    {FIELD(Area, level, NUMBER, TRANSLATABLE("Water level")), BETWEEN(-MAX_PLACE, MAX_PLACE, 0.05), .example = "-0.3",
     .applies = area_is_water, .only_for = ERROR_WORDS("a pond"),
     .help = TRANSLATABLE("The height of a pond's water.")},
};

static const Field PIPE_FIELDS[] = {
    {FIELD(Pipe, from, PLACE, TRANSLATABLE("From")), .example = "[6, 4]", .on_ground = true},
    {FIELD(Pipe, to, PLACE, TRANSLATABLE("To")), .example = "[10, 1]", .on_ground = true},
    {FIELD(Pipe, velocity, VECTOR, TRANSLATABLE("Velocity")), OPTIONAL(Pipe, velocity),
     .help = TRANSLATABLE("Of the ball as it leaves. Without one, it keeps its speed and heading.")},
};

static const Field SWITCH_FIELDS[] = {
    {PLACE_ON_GROUND(Switch)},
    {FIELD(Switch, door, NAME, TRANSLATABLE("Door")), .example = "red",
     .help = TRANSLATABLE("It opens the walls of this name.")},
    {FIELD(Switch, seconds, NUMBER, TRANSLATABLE("Seconds")), OPTIONAL(Switch, seconds),
     BETWEEN(0, MAX_TIME_LIMIT, 0.1), .usual = 2,
     .help = TRANSLATABLE("The door shuts so long after the ball leaves.")},
};

static const Field SPINNER_FIELDS[] = {
    {PLACE_ON_GROUND(Spinner)},
    {FIELD(Spinner, arms, WHOLE, TRANSLATABLE("Arms")), BETWEEN(1, MAX_ARMS, 1), .usual = 4},
    {FIELD(Spinner, length, NUMBER, TRANSLATABLE("Length")), BETWEEN(0.1, MAX_RADIUS, 0.05), .usual = 1.5},
    {PERIOD(Spinner, -MAX_PERIOD)},
    {PHASE(Spinner)},
};

static const Field SWELL_FIELDS[] = {
    {FIELD(Swell, point, POINT, TRANSLATABLE("Point")), .example = "[8, 4]"},
    {FIELD(Swell, by, NUMBER, TRANSLATABLE("Height")), BETWEEN(-MAX_SWELL_HEIGHT, MAX_SWELL_HEIGHT, 0.05), .usual = 0.5,
     .example = "0.5", .help = TRANSLATABLE("Metres.")},
    {PERIOD(Swell, MIN_PERIOD)},
    {PHASE(Swell)},
};

static const Field WALL_FIELDS[] = {
    {FIELD(Wall, from, PLACE, TRANSLATABLE("From")), .example = "[8, 1]", .applies = wall_is_straight,
     .only_for = ERROR_WORDS("a wall without a 'path'")},
    {FIELD(Wall, to, PLACE, TRANSLATABLE("To")), .example = "[9, 2]", .applies = wall_is_straight,
     .only_for = ERROR_WORDS("a wall without a 'path'")},
    {FIELD(Wall, path, PLACES, TRANSLATABLE("Path")), BETWEEN(2, MAX_CURVE_PLACES, 1), .since_format_2 = true,
     .help = "In place of `from` and `to`. It is closed if it ends where it starts."},
    {FIELD(Wall, smooth, FLAG, TRANSLATABLE("Smooth")), .applies = wall_has_path, .since_format_2 = true},
    {FIELD(Wall, slide, VECTOR, TRANSLATABLE("Slide")), .since_format_2 = true,
     .help = TRANSLATABLE("It goes so far, and back.")},
    {PERIOD(Wall, MIN_PERIOD), .applies = wall_has_slide, .only_for = ERROR_WORDS("a wall with a 'slide'")},
    {PHASE(Wall), .applies = wall_has_slide, .only_for = ERROR_WORDS("a wall with a 'slide'")},
    {FIELD(Wall, door, NAME, TRANSLATABLE("Door")), .since_format_2 = true,
     .help = TRANSLATABLE("A switch of this name opens it.")},
};

static const Field BLOB_FIELDS[] = {
    {KIND(Spawn, BLOB_TABLE, "grazer")},
    {PLACE_ON_GROUND(Spawn)},
    {FIELD(Spawn, path, PLACES, TRANSLATABLE("Path")), BETWEEN(0, MAX_LIST, 1),
     .help = "It walks from `at` along these places, to and fro."},
    {FIELD(Spawn, size, NUMBER, TRANSLATABLE("Size")), BETWEEN(MIN_BLOB_SIZE, MAX_BLOB_SIZE, 0.05), .usual = 1},
    {FIELD(Spawn, speed, NUMBER, TRANSLATABLE("Speed")), OPTIONAL(Spawn, speed), BETWEEN(0, MAX_BLOB_SPEED, 0.1),
     .usual = 1, .help = TRANSLATABLE("Metres a second.")},
    {FIELD(Spawn, loop, FLAG, TRANSLATABLE("Loop")), .since_format_2 = true,
     .help = TRANSLATABLE("From the end of its path it walks on to its start, instead of turning back.")},
    {FIELD(Spawn, guard, FLAG, TRANSLATABLE("Guard")), .since_format_2 = true,
     .help = TRANSLATABLE("The cup stays shut until it is popped.")},
    {FIELD(Spawn, hits, WHOLE, TRANSLATABLE("Hits")), BETWEEN(1, MAX_HITS, 1), .usual = 1, .since_format_2 = true,
     .help = TRANSLATABLE("With more than 1 it is a boss.")},
    {FIELD(Spawn, colour, COLOUR, TRANSLATABLE("Colour")), OPTIONAL(Spawn, colour), .since_format_2 = true},
    {FIELD(Spawn, shape, SHAPE, TRANSLATABLE("Body")), .help = "In place of its kind's body."},
};

static const Field SCENERY_FIELDS[] = {
    {KIND(Scenery, SCENERY_TABLE, "tree")},
    {PLACE_ON_GROUND(Scenery)},
    {FIELD(Scenery, size, NUMBER, TRANSLATABLE("Size")), BETWEEN(0.1, 20, 0.1), .usual = 1},
    {FIELD(Scenery, turn, NUMBER, TRANSLATABLE("Turn")), BETWEEN(-360, 360, 15), .help = TRANSLATABLE("Degrees.")},
};

#define LIST(Item, list, count, limit, rows)                                                                           \
    .key = #list, .size = sizeof(Item), .items_offset = offsetof(Level, list), .count_offset = offsetof(Level, count), \
    .most = (limit), .fields = FIELDS(rows)

const ThingTypeRow THING_TYPES[] = {
    [THING_TEE] = {LIST(Tee, tees, tee_count, MAX_TEES, TEE_FIELDS), .noun = "tee", .title = TRANSLATABLE("Tee"),
                   .example = "{at: [1, 2]}", .help = "Where a ball starts."},
    [THING_CUP] = {LIST(Cup, cups, cup_count, MAX_CUPS, CUP_FIELDS), .noun = "cup", .title = TRANSLATABLE("Cup"),
                   .example = "{at: [10, 6]}", .fault = cup_fault, .help = "Every ball must drop into one."},
    [THING_BEACON] = {LIST(Beacon, beacons, beacon_count, MAX_BEACONS, BEACON_FIELDS), .noun = "beacon",
                      .title = TRANSLATABLE("Beacon"), .since_format_2 = true, .fault = beacon_fault,
                      .help = "The cup stays shut until all are lit."},
    [THING_COIN] = {LIST(Vec2, coins, coin_count, MAX_LIST, COIN_FIELDS), .noun = "coin", .title = TRANSLATABLE("Coin"),
                    .is_bare = true, .help = "Each repays 5 points."},
    [THING_PAD] = {LIST(Pad, pads, pad_count, MAX_LIST, PAD_FIELDS), .noun = "pad", .title = TRANSLATABLE("Pad"),
                   .help = "They lie on the ground."},
    [THING_SURFACE] = {LIST(Area, surfaces, surface_count, MAX_SURFACES, SURFACE_FIELDS), .noun = "surface",
                       .title = TRANSLATABLE("Surface"), .since_format_2 = true,
                       .help = "Sand, ice and ponds. The last entry wins."},
    [THING_PIPE] = {LIST(Pipe, pipes, pipe_count, MAX_PIPES, PIPE_FIELDS), .noun = "pipe",
                    .title = TRANSLATABLE("Pipe"), .since_format_2 = true,
                    .help = "Each takes a ball from its mouth to its far end."},
    [THING_SWITCH] = {LIST(Switch, switches, switch_count, MAX_SWITCHES, SWITCH_FIELDS), .noun = "switch",
                      .title = TRANSLATABLE("Switch"), .since_format_2 = true, .fault = switch_fault,
                      .help = "A ball that passes one opens its door."},
    [THING_SPINNER] = {LIST(Spinner, spinners, spinner_count, MAX_SPINNERS, SPINNER_FIELDS), .noun = "spinner",
                       .title = TRANSLATABLE("Spinner"), .since_format_2 = true, .fault = spinner_fault,
                       .help = "Arms of wall that turn. A negative period turns them the other way."},
    [THING_SWELL] = {LIST(Swell, swells, swell_count, MAX_SWELLS, SWELL_FIELDS), .noun = "swell",
                     .title = TRANSLATABLE("Swell"), .since_format_2 = true, .fault = swell_fault,
                     .help = "Each moves a handle up and down, free of charge."},
    [THING_WALL] = {LIST(Wall, walls, wall_count, MAX_LIST, WALL_FIELDS), .noun = "wall", .title = TRANSLATABLE("Wall"),
                    .fault = wall_fault, .help = "Half a metre high."},
    [THING_BLOB] = {LIST(Spawn, blobs, blob_count, MAX_LEVEL_BLOBS, BLOB_FIELDS), .noun = "blob",
                    .title = TRANSLATABLE("Blob"), .fault = spawn_fault, .help = "Creatures."},
    [THING_SCENERY] = {LIST(Scenery, scenery, scenery_count, MAX_LIST, SCENERY_FIELDS), .noun = "scenery",
                       .title = TRANSLATABLE("Scenery"), .since_format_2 = true, .help = "It changes no result."},
};
static_assert(COUNT_OF(THING_TYPES) == THING_TYPE_COUNT, "every type of thing has a row");
