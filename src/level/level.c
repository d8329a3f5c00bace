#include "level/level.h"

#include "base/memory.h"
#include "level/level_fields.h"
#include "level/thing_types.h"

Level level_make(Lattice lattice) {
    Level level = {.comment = string_copy(""),
                   .lattice = lattice,
                   .range = USUAL_RANGE,
                   .ranges = NEW(Range, lattice_count(&lattice))};
    for (int i = 0; i < LEVEL_GROUP_COUNT; i++)
        fields_start(*LEVEL_GROUPS[i].fields, &level);
    for (int i = 0; i < lattice_count(&lattice); i++)
        level.ranges[i] = level.range;
    things_add(&level, THING_TEE);
    things_add(&level, THING_CUP);
    return level;
}

Level level_copy(const Level *level) {
    Level copy = *level;
    copy.comment = string_copy(level->comment);
    for (int i = 0; i < LEVEL_GROUP_COUNT; i++)
        fields_detach(*LEVEL_GROUPS[i].fields, &copy);
    copy.lattice = lattice_copy(&level->lattice);
    copy.ranges = memory_copy(level->ranges, (size_t)lattice_count(&level->lattice), sizeof(Range));
    things_detach(&copy);
    copy.solution = moves_copy(&level->solution);
    return copy;
}

void level_free(Level *level) {
    free(level->comment);
    for (int i = 0; i < LEVEL_GROUP_COUNT; i++)
        fields_free(*LEVEL_GROUPS[i].fields, level);
    lattice_free(&level->lattice);
    free(level->ranges);
    things_free(level);
    moves_free(&level->solution);
    *level = (Level){0};
}

void level_apply_outline(Level *level) {
    polygon_free(&level->lattice.outline);
    level->lattice.outline = polygon_make(level->outline, true);
}

int level_format(const Level *level) {
    int format = 1;
    for (int i = 0; i < LEVEL_GROUP_COUNT; i++)
        format = int_max(format, fields_format(*LEVEL_GROUPS[i].fields, level));
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++) {
        const ThingTypeRow *row = &THING_TYPES[type];
        int count = things_count(level, type);
        if ((row->since_format_2 && count > 0) || (row->example && count > 1))
            format = int_max(format, 2);
        for (int i = 0; i < count; i++)
            format = int_max(format, fields_format(row->fields, things_at(level, type, i)));
    }
    return format;
}

double par_for_price(double spent) {
    return ceil(spent + 0.5);
}

double level_par(const Level *level) {
    if (level->has_par)
        return level->par;
    if (!level->has_solution)
        return level->budget;
    Ground ground = ground_make(&level->lattice);
    moves_apply(&level->solution, level->ranges, &ground);
    double par = par_for_price(ground_spent(&ground));
    ground_free(&ground);
    return par;
}
