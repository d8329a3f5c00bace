#include "level/kinds.h"

#include "base/maths.h"
#include "base/translatable.h"

#include <assert.h>

const BlobKindRow BLOB_KINDS[] = {
    [BLOB_GRAZER] = {{"grazer", TRANSLATABLE("Grazer"), 1, 0xff8fc8}, .eats = true},
    [BLOB_HUNTER] = {{"hunter", TRANSLATABLE("Hunter"), 1, 0xff4538}, .eats = true, .chases = true, .merges = true},
    [BLOB_SPLITTER] = {{"splitter", TRANSLATABLE("Splitter"), 1, 0xa86bff}, .eats = true, .splits = true},
    [BLOB_BOMBER] = {{"bomber", TRANSLATABLE("Bomber"), 1, 0x454a70}, .explodes = true},
    [BLOB_JELLY] = {{"jelly", TRANSLATABLE("Jelly"), 1, 0x2cc0ff}, .bounces = true},
    [BLOB_MOLE] = {{"mole", TRANSLATABLE("Mole"), 2, 0x9a6a4c}, .burrows = true},
};

const PadKindRow PAD_KINDS[] = {
    [PAD_BOOST] = {{"boost", TRANSLATABLE("Boost"), 1, 0x3dffa0}, .has_direction = true, .gives_energy = true},
    [PAD_BRAKE] = {{"brake", TRANSLATABLE("Brake"), 1, 0xff5a52}, .gives_energy = false},
    [PAD_JUMP] = {{"jump", TRANSLATABLE("Jump"), 1, 0xffe03d}, .gives_energy = true},
};

const SurfaceKindRow SURFACE_KINDS[] = {
    [SURFACE_SAND] = {{"sand", TRANSLATABLE("Sand"), 2, 0xf2dc9b}, .is_soft = true},
    [SURFACE_ICE] = {{"ice", TRANSLATABLE("Ice"), 2, 0xcdf1ff}, .is_slippery = true},
    [SURFACE_POND] = {{"pond", TRANSLATABLE("Pond"), 2, 0x3aa7e0}, .is_water = true},
};

const Kind SCENERY_KINDS[] = {
    [SCENERY_TREE] = {"tree", TRANSLATABLE("Tree"), 2, 0x4fae4a},
    [SCENERY_PINE] = {"pine", TRANSLATABLE("Pine"), 2, 0x2f7d5b},
    [SCENERY_PALM] = {"palm", TRANSLATABLE("Palm"), 2, 0x46c06a},
    [SCENERY_BUSH] = {"bush", TRANSLATABLE("Bush"), 2, 0x3f9a48},
    [SCENERY_FLOWERS] = {"flowers", TRANSLATABLE("Flowers"), 2, 0xffb3d9},
    [SCENERY_MUSHROOM] = {"mushroom", TRANSLATABLE("Mushroom"), 2, 0xe8503c},
    [SCENERY_ROCK] = {"rock", TRANSLATABLE("Rock"), 2, 0x948c88},
    [SCENERY_CRYSTAL] = {"crystal", TRANSLATABLE("Crystal"), 2, 0x9fe3ff},
    [SCENERY_VOLCANO] = {"volcano", TRANSLATABLE("Volcano"), 2, 0x5a3c38},
    [SCENERY_LAMP] = {"lamp", TRANSLATABLE("Lamp"), 2, 0xffe39a},
    [SCENERY_SIGN] = {"sign", TRANSLATABLE("Sign"), 2, 0xc9975a},
    [SCENERY_HUT] = {"hut", TRANSLATABLE("Hut"), 2, 0xd9704f},
    [SCENERY_GEAR] = {"gear", TRANSLATABLE("Gear"), 2, 0xd6a544},
    [SCENERY_CHIMNEY] = {"chimney", TRANSLATABLE("Chimney"), 2, 0xa5563f},
};

const Kind WORLDS[] = {
    [WORLD_MEADOW] = {"meadow", TRANSLATABLE("Meadow"), 1, 0x6cc551},
    [WORLD_LAGOON] = {"lagoon", TRANSLATABLE("Lagoon"), 1, 0x35c6d0},
    [WORLD_EMBER] = {"ember", TRANSLATABLE("Ember"), 1, 0xff7a3c},
    [WORLD_AURORA] = {"aurora", TRANSLATABLE("Aurora"), 1, 0xa58bff},
    [WORLD_CLOCKWORK] = {"clockwork", TRANSLATABLE("Clockwork"), 2, 0xe0b050},
};

#define KIND_TABLE(name, rows, count)                                                                                  \
    static_assert(COUNT_OF(rows) == (count) && COUNT_OF(rows) <= MAX_KINDS, "every kind has a row");                   \
    const KindTable name = {rows, sizeof((rows)[0]), count}

KIND_TABLE(BLOB_TABLE, BLOB_KINDS, BLOB_KIND_COUNT);
KIND_TABLE(PAD_TABLE, PAD_KINDS, PAD_KIND_COUNT);
KIND_TABLE(SURFACE_TABLE, SURFACE_KINDS, SURFACE_KIND_COUNT);
KIND_TABLE(SCENERY_TABLE, SCENERY_KINDS, SCENERY_KIND_COUNT);
KIND_TABLE(WORLD_TABLE, WORLDS, WORLD_COUNT);

const Kind *kind_at(const KindTable *table, int index) {
    return (const Kind *)((const char *)table->rows + (size_t)index * table->row_size);
}

KindWords kind_names(const KindTable *table) {
    KindWords names = {0};
    for (int i = 0; i < table->count; i++)
        names.items[i] = kind_at(table, i)->name;
    return names;
}

KindWords kind_titles(const KindTable *table) {
    KindWords titles = {0};
    for (int i = 0; i < table->count; i++)
        titles.items[i] = kind_at(table, i)->title;
    return titles;
}
