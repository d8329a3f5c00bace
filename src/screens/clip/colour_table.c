#include "screens/clip/colour_table.h"

#include "base/maths.h"
#include "base/memory.h"

// A run of shades that one colour stands for.
typedef struct Group {
    Shade **shades;
    int count;
    double mean[3];
    int widest_part;
    double error; // along that part: the sum of every pixel's squared distance from the mean
} Group;

static int shade_index(Rgb colour) {
    int index = 0;
    for (int part = 0; part < 3; part++)
        index = index << SHADE_BITS | colour.parts[part] >> (8 - SHADE_BITS);
    return index;
}

void colour_table_add(ColourTable *table, Rgb colour) {
    Shade *shade = &table->shades[shade_index(colour)];
    shade->count++;
    for (int part = 0; part < 3; part++)
        shade->sums[part] += colour.parts[part];
}

uint8_t colour_table_entry(const ColourTable *table, Rgb colour) {
    return table->shades[shade_index(colour)].entry;
}

static double shade_mean(const Shade *shade, int part) {
    return (double)shade->sums[part] / shade->count;
}

static Group group_of(Shade **shades, int count) {
    Group group = {.shades = shades, .count = count};
    for (int part = 0; part < 3; part++) {
        double pixels = 0;
        double sum = 0;
        for (int i = 0; i < count; i++) {
            pixels += shades[i]->count;
            sum += shades[i]->sums[part];
        }
        group.mean[part] = sum / greater(pixels, 1);
        double error = 0;
        for (int i = 0; i < count; i++)
            error += shades[i]->count * square(shade_mean(shades[i], part) - group.mean[part]);
        if (error > group.error) {
            group.error = error;
            group.widest_part = part;
        }
    }
    return group;
}

// Keeps the shades below the mean, and returns the rest.
static Group split(Group *group) {
    int below = 0;
    for (int i = 0; i < group->count; i++) {
        Shade *shade = group->shades[i];
        if (shade_mean(shade, group->widest_part) < group->mean[group->widest_part]) {
            group->shades[i] = group->shades[below];
            group->shades[below++] = shade;
        }
    }
    Group above = group_of(group->shades + below, group->count - below);
    *group = group_of(group->shades, below);
    return above;
}

void colour_table_choose(ColourTable *table) {
    Shade **used = NEW(Shade *, SHADE_COUNT);
    int used_count = 0;
    for (int i = 0; i < SHADE_COUNT; i++)
        if (table->shades[i].count > 0)
            used[used_count++] = &table->shades[i];
    Group groups[TABLE_COLOURS] = {group_of(used, used_count)};
    for (int count = 1; count < TABLE_COLOURS; count++) {
        Group *worst = groups;
        for (int i = 1; i < count; i++)
            if (groups[i].error > worst->error)
                worst = &groups[i];
        groups[count] = split(worst);
    }
    for (int entry = 0; entry < TABLE_COLOURS; entry++) {
        for (int part = 0; part < 3; part++)
            table->colours[entry].parts[part] = (uint8_t)round_to_int(groups[entry].mean[part]);
        for (int i = 0; i < groups[entry].count; i++)
            groups[entry].shades[i]->entry = (uint8_t)entry;
    }
    free(used);
}
