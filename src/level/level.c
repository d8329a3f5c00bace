#include "level/level.h"

#include "base/memory.h"

const char *const BLOB_KIND_NAMES[BLOB_KIND_COUNT] = {"grazer", "hunter", "splitter", "bomber", "jelly"};
const char *const PAD_KIND_NAMES[PAD_KIND_COUNT] = {"boost", "brake", "jump"};
const char *const WORLD_NAMES[WORLD_COUNT] = {"meadow", "lagoon", "ember", "aurora"};

Level level_make(Lattice lattice) {
    Level level = {.comment = string_copy(""),
                   .name = string_copy(""),
                   .author = string_copy(""),
                   .text = string_copy(""),
                   .lesson = string_copy(""),
                   .budget = 50,
                   .lattice = lattice,
                   .range = {-150 * OFFSET_PER_CENTIMETRE, 150 * OFFSET_PER_CENTIMETRE},
                   .ranges = NEW(Range, lattice_count(&lattice)),
                   .physics = {.gravity = 9.81, .rolling_resistance = 0.03, .bounce = 0.35},
                   .time_limit = 30};
    for (int i = 0; i < lattice_count(&lattice); i++)
        level.ranges[i] = level.range;
    return level;
}

Level level_copy(const Level *level) {
    Level copy = *level;
    copy.comment = string_copy(level->comment);
    copy.name = string_copy(level->name);
    copy.author = string_copy(level->author);
    copy.text = string_copy(level->text);
    copy.lesson = string_copy(level->lesson);
    copy.lattice = lattice_copy(&level->lattice);
    copy.ranges = memory_copy(level->ranges, (size_t)lattice_count(&level->lattice), sizeof(Range));
    copy.coins = memory_copy(level->coins, (size_t)level->coin_count, sizeof(Vec2));
    copy.pads = memory_copy(level->pads, (size_t)level->pad_count, sizeof(Pad));
    copy.walls = memory_copy(level->walls, (size_t)level->wall_count, sizeof(Wall));
    copy.blobs = memory_copy(level->blobs, (size_t)level->blob_count, sizeof(Spawn));
    for (Spawn *spawn = copy.blobs; spawn < copy.blobs + copy.blob_count; spawn++) {
        spawn->path = memory_copy(spawn->path, (size_t)spawn->path_count, sizeof(Vec2));
        if (spawn->shape)
            spawn->shape = memory_copy(spawn->shape, 1, sizeof(Shape));
    }
    copy.solution = moves_copy(&level->solution);
    return copy;
}

void level_free(Level *level) {
    for (int i = 0; i < level->blob_count; i++) {
        free(level->blobs[i].path);
        free(level->blobs[i].shape);
    }
    void *owned[] = {level->comment, level->name,  level->author, level->text,  level->lesson,
                     level->ranges,  level->coins, level->pads,   level->walls, level->blobs};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    lattice_free(&level->lattice);
    moves_free(&level->solution);
    *level = (Level){0};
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
