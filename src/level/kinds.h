// The kinds of blob, pad, surface and scenery, and the worlds. Each is a row of data: ask the row, not which kind it
// is.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// What every row starts with.
typedef struct Kind {
    const char *name;  // as files spell it; its body, sounds and tune go by the same name
    const char *title; // in English: pass it through tr
    int format;        // of the first level files that could name it
    unsigned colour;   // 0xRRGGBB
} Kind;

typedef enum BlobKind {
    BLOB_GRAZER,
    BLOB_HUNTER,
    BLOB_SPLITTER,
    BLOB_BOMBER,
    BLOB_JELLY,
    BLOB_MOLE,
    BLOB_KIND_COUNT
} BlobKind;

typedef struct BlobKindRow {
    Kind kind;
    bool eats;     // a slow ball; a fast one pops it
    bool chases;   // the nearest ball in sight
    bool merges;   // with another of its kind that it touches
    bool splits;   // into two hunters when it pops
    bool explodes; // at any touch or blast
    bool bounces;  // the ball; no touch or blast pops it
    bool burrows;  // under a mound, where no ball, wall or water reaches it
} BlobKindRow;

typedef enum PadKind { PAD_BOOST, PAD_BRAKE, PAD_JUMP, PAD_KIND_COUNT } PadKind;

typedef struct PadKindRow {
    Kind kind;
    bool has_direction;
    bool gives_energy;
} PadKindRow;

typedef enum SurfaceKind { SURFACE_SAND, SURFACE_ICE, SURFACE_POND, SURFACE_KIND_COUNT } SurfaceKind;

typedef struct SurfaceKindRow {
    Kind kind;
    bool is_soft;     // it resists rolling
    bool is_slippery; // it does not resist at all, and blobs slide on it
    bool is_water;    // up to its `level`
} SurfaceKindRow;

typedef enum SceneryKind {
    SCENERY_TREE,
    SCENERY_PINE,
    SCENERY_PALM,
    SCENERY_BUSH,
    SCENERY_FLOWERS,
    SCENERY_MUSHROOM,
    SCENERY_ROCK,
    SCENERY_CRYSTAL,
    SCENERY_VOLCANO,
    SCENERY_LAMP,
    SCENERY_SIGN,
    SCENERY_HUT,
    SCENERY_GEAR,
    SCENERY_CHIMNEY,
    SCENERY_KIND_COUNT
} SceneryKind;

typedef enum World { WORLD_MEADOW, WORLD_LAGOON, WORLD_EMBER, WORLD_AURORA, WORLD_CLOCKWORK, WORLD_COUNT } World;

extern const BlobKindRow BLOB_KINDS[];
extern const PadKindRow PAD_KINDS[];
extern const SurfaceKindRow SURFACE_KINDS[];
extern const Kind SCENERY_KINDS[];
extern const Kind WORLDS[];

// Any of those tables, for code that only names or lists its rows.
typedef struct KindTable {
    const void *rows;
    size_t row_size;
    int count;
} KindTable;

enum { MAX_KINDS = 32 }; // in one table

extern const KindTable BLOB_TABLE, PAD_TABLE, SURFACE_TABLE, SCENERY_TABLE, WORLD_TABLE;

typedef struct KindWords {
    const char *items[MAX_KINDS];
} KindWords;

const Kind *kind_at(const KindTable *table, int index);
KindWords kind_names(const KindTable *table);
KindWords kind_titles(const KindTable *table);
