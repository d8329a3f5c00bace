#include "level/level_fields.h"
#include "base/translatable.h"

#include "level/field_rows.h"
#include "level/level.h"

static const Field ABOUT[] = {
    {FIELD(Level, name, WORDS, TRANSLATABLE("Name")), .help = TRANSLATABLE("Shown over the hole.")},
    {FIELD(Level, author, WORDS, TRANSLATABLE("Author")), .help = TRANSLATABLE("Shown in lists.")},
    {FIELD(Level, text, WORDS, TRANSLATABLE("Text")), .help = TRANSLATABLE("Shown when the hole starts.")},
    {FIELD(Level, tip, WORDS, TRANSLATABLE("Tip")), .since_format_2 = true,
     .help = TRANSLATABLE("The first hint: the idea, in words.")},
    {FIELD(Level, lesson, WORDS, TRANSLATABLE("Lesson")), .help = "The tutorial lesson whose goals go with it."},
    {FIELD(Level, world, KIND, TRANSLATABLE("World")), .kinds = &WORLD_TABLE, .always_written = true,
     .help = TRANSLATABLE("The palette and the tune.")},
    {FIELD(Level, budget, NUMBER, TRANSLATABLE("Budget")), BETWEEN(0, MAX_BUDGET, 1), .usual = 50,
     .always_written = true, .help = TRANSLATABLE("Points to spend: one for each 10 cm.")},
    {FIELD(Level, par, NUMBER, TRANSLATABLE("Par")), OPTIONAL(Level, par), BETWEEN(0, MAX_BUDGET, 1),
     .help = TRANSLATABLE("The most that earns three stars.")},
};

static const Field EDGE[] = {
    {FIELD(Level, rails, FLAG, TRANSLATABLE("Rails")), .help = TRANSLATABLE("A wall along every outer edge.")},
    {FIELD(Level, water, NUMBER, TRANSLATABLE("Water level")), OPTIONAL(Level, water),
     BETWEEN(-MAX_PLACE, MAX_PLACE, 0.1), .help = TRANSLATABLE("The height of the water.")},
    {FIELD(Level, outline, PLACES, TRANSLATABLE("Outline")), BETWEEN(3, MAX_CURVE_PLACES, 1), .since_format_2 = true,
     .help = "A smooth closed curve through these places trims the island."},
};

static const Field TIME[] = {
    {FIELD(Level, time_limit, NUMBER, TRANSLATABLE("Time limit")), BETWEEN(MIN_TIME_LIMIT, MAX_TIME_LIMIT, 1),
     .usual = 30, .help = TRANSLATABLE("Seconds.")},
};

static const Field PHYSICS[] = {
    {FIELD_WITHIN(Level, physics, gravity, NUMBER, TRANSLATABLE("Gravity")), BETWEEN(MIN_GRAVITY, MAX_GRAVITY, 0.1),
     .usual = 9.81},
    {FIELD_WITHIN(Level, physics, rolling_resistance, NUMBER, TRANSLATABLE("Rolling resistance")),
     BETWEEN(0, MAX_ROLLING_RESISTANCE, 0.005), .usual = 0.03},
    {FIELD_WITHIN(Level, physics, bounce, NUMBER, TRANSLATABLE("Bounce")), BETWEEN(0, 1, 0.05), .usual = 0.35},
};

static bool is_rush(const void *level) {
    return ((const Level *)level)->has_rush;
}

static const Field RUSH[] = {
    {FIELD_WITHIN(Level, rush, gold, NUMBER, TRANSLATABLE("Gold time")), BETWEEN(0.1, MAX_TIME_LIMIT, 0.5), .usual = 30,
     .example = "20", .applies = is_rush, .only_for = ERROR_WORDS("a Rush course"), .since_format_2 = true,
     .help = TRANSLATABLE("Seconds: the time to beat.")},
    {FIELD_WITHIN(Level, rush, route, PLACES, TRANSLATABLE("Route")), BETWEEN(0, MAX_LIST, 1), .applies = is_rush,
     .only_for = ERROR_WORDS("a Rush course"), .help = "The way that the bot takes."},
    {FIELD_WITHIN(Level, rush, safe_route, PLACES, TRANSLATABLE("Safe route")), BETWEEN(0, MAX_LIST, 1),
     .applies = is_rush, .only_for = ERROR_WORDS("a Rush course"),
     .help = "A slower and surer way, which the clumsy bot takes."},
};

const Fields ABOUT_FIELDS = FIELDS(ABOUT);
const Fields EDGE_FIELDS = FIELDS(EDGE);
const Fields TIME_FIELDS = FIELDS(TIME);
const Fields PHYSICS_FIELDS = FIELDS(PHYSICS);
const Fields RUSH_FIELDS = FIELDS(RUSH);

const FieldGroup LEVEL_GROUPS[LEVEL_GROUP_COUNT] = {{NULL, &ABOUT_FIELDS},
                                                    {NULL, &EDGE_FIELDS},
                                                    {NULL, &TIME_FIELDS},
                                                    {"physics", &PHYSICS_FIELDS},
                                                    {"rush", &RUSH_FIELDS}};
