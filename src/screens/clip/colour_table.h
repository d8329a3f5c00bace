// Chooses a few colours to stand for many, by median cut.
#pragma once

#include <stdint.h>

enum { TABLE_COLOURS = 127, SHADE_BITS = 5, SHADE_COUNT = 1 << 3 * SHADE_BITS };

typedef struct Rgb {
    uint8_t parts[3];
} Rgb;

// The colours that agree in the high bits of each part.
typedef struct Shade {
    uint32_t count;
    uint32_t sums[3];
    uint8_t entry; // of the table, once that is chosen
} Shade;

// Start from {0}; add every pixel, choose, and then look each up.
typedef struct ColourTable {
    Rgb colours[TABLE_COLOURS];
    Shade shades[SHADE_COUNT];
} ColourTable;

void colour_table_add(ColourTable *table, Rgb colour);
void colour_table_choose(ColourTable *table);
// For a colour that was added.
uint8_t colour_table_entry(const ColourTable *table, Rgb colour);
