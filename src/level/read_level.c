// A level, and the things that stand on its ground.
#include "base/memory.h"
#include "level/bounds.h"
#include "level/read.h"
#include "level/read_ground.h"

static Vec2 read_pair(Value value) {
    double pair[2] = {0};
    value_numbers(value, "[x, z]", MAX_PLACE, 2, pair);
    return (Vec2){pair[0], pair[1]};
}

static Vec2 read_place_on_tile(Value value, const char *what, const Lattice *lattice) {
    Vec2 place = read_pair(value);
    if (!lattice_covers(lattice, place))
        value_fail(value, "%s at [%g, %g] is not over a tile; move it onto one (the map is %g by %g metres)", what,
                   place.x, place.z, lattice->wide * lattice->tile_size, lattice->deep * lattice->tile_size);
    return place;
}

static Vec2 read_at(Value map, const char *what, const Lattice *lattice) {
    return read_place_on_tile(value_need(map, "at", "[1, 2]"), what, lattice);
}

static Pad read_pad(Value entry, const Lattice *lattice) {
    value_keys(entry, "kind at radius direction");
    Pad pad = {.kind = (PadKind)value_choice(value_need(entry, "kind", "boost"), PAD_KIND_NAMES, PAD_KIND_COUNT, 0)};
    pad.at = read_at(entry, "the pad", lattice);
    pad.radius = value_real(value_at(entry, "radius"), MIN_PAD_RADIUS, MAX_PAD_RADIUS, DEFAULT_PAD_RADIUS);
    pad.direction = read_pair(value_at(entry, "direction"));
    return pad;
}

static Wall read_wall(Value entry) {
    value_keys(entry, "from to");
    Vec2 from = read_pair(value_need(entry, "from", "[8, 1]"));
    return (Wall){from, read_pair(value_need(entry, "to", "[9, 2]"))};
}

static Shape *read_body(Value value) {
    if (!value_given(value))
        return NULL;
    Shape *shape = NEW(Shape, 1);
    value_shape(value, shape);
    double most = 0;
    for (int i = 0; i < shape->count; i++)
        most += greater(shape->balls[i].weight, 0);
    if (most <= shape->threshold)
        value_fail(value, "this shape has no skin, as its field never passes the threshold; add weight to its balls");
    return shape;
}

static Spawn read_spawn(Value entry, const Lattice *lattice) {
    value_keys(entry, "kind at path size speed shape");
    Value kind = value_need(entry, "kind", "grazer"), speed = value_at(entry, "speed"), path = value_at(entry, "path");
    Spawn spawn = {.kind = (BlobKind)value_choice(kind, BLOB_KIND_NAMES, BLOB_KIND_COUNT, 0)};
    spawn.at = read_at(entry, "the blob", lattice);
    spawn.size = value_real(value_at(entry, "size"), MIN_BLOB_SIZE, MAX_BLOB_SIZE, 1);
    spawn.has_speed = value_given(speed);
    spawn.speed = value_real(speed, 0, MAX_BLOB_SPEED, 0);
    spawn.path_count = value_count(path, MAX_LIST);
    spawn.path = NEW(Vec2, spawn.path_count);
    for (int i = 0; i < spawn.path_count; i++)
        spawn.path[i] = read_pair(value_entry(path, i));
    spawn.shape = read_body(value_at(entry, "shape"));
    return spawn;
}

static void read_things(Value map, Level *level) {
    const Lattice *lattice = &level->lattice;
    Value tee = value_need(map, "tee", "{at: [1, 2]}");
    value_keys(tee, "at velocity");
    level->tee = read_at(tee, "the tee", lattice);
    level->tee_velocity = read_pair(value_at(tee, "velocity"));
    Value cup = value_need(map, "cup", "{at: [10, 6]}");
    value_keys(cup, "at");
    level->cup = read_at(cup, "the cup", lattice);

    Value coins = value_at(map, "coins"), pads = value_at(map, "pads");
    level->coins = NEW(Vec2, level->coin_count = value_count(coins, MAX_LIST));
    for (int i = 0; i < level->coin_count; i++)
        level->coins[i] = read_place_on_tile(value_entry(coins, i), "the coin", lattice);
    level->pads = NEW(Pad, level->pad_count = value_count(pads, MAX_LIST));
    for (int i = 0; i < level->pad_count; i++)
        level->pads[i] = read_pad(value_entry(pads, i), lattice);

    Value walls = value_at(map, "walls"), blobs = value_at(map, "blobs");
    level->walls = NEW(Wall, level->wall_count = value_count(walls, MAX_LIST));
    for (int i = 0; i < level->wall_count; i++)
        level->walls[i] = read_wall(value_entry(walls, i));
    level->blobs = NEW(Spawn, level->blob_count = value_count(blobs, MAX_LEVEL_BLOBS));
    for (int i = 0; i < level->blob_count; i++)
        level->blobs[i] = read_spawn(value_entry(blobs, i), lattice);
}

static void read_words(Value map, const char *key, char **words) {
    free(*words);
    *words = string_copy(value_text(value_at(map, key), ""));
}

static void read_physics(Value map, Physics *physics) {
    value_keys(map, "gravity rolling_resistance bounce");
    physics->gravity = value_real(value_at(map, "gravity"), MIN_GRAVITY, MAX_GRAVITY, physics->gravity);
    physics->rolling_resistance =
        value_real(value_at(map, "rolling_resistance"), 0, MAX_ROLLING_RESISTANCE, physics->rolling_resistance);
    physics->bounce = value_real(value_at(map, "bounce"), 0, 1, physics->bounce);
}

static void read_rules(Value map, Level *level) {
    level->world = (World)value_choice(value_at(map, "world"), WORLD_NAMES, WORLD_COUNT, (int)level->world);
    level->budget = value_real(value_at(map, "budget"), 0, MAX_BUDGET, level->budget);
    level->has_par = value_given(value_at(map, "par"));
    level->par = value_real(value_at(map, "par"), 0, MAX_BUDGET, 0);
    level->rails = value_flag(value_at(map, "rails"), level->rails);
    level->has_water = value_given(value_at(map, "water"));
    level->water = value_real(value_at(map, "water"), -MAX_PLACE, MAX_PLACE, 0);
    read_physics(value_at(map, "physics"), &level->physics);
    level->time_limit = value_real(value_at(map, "time_limit"), MIN_TIME_LIMIT, MAX_TIME_LIMIT, level->time_limit);
}

static void check_is_level(Value map) {
    value_format(map, LEVEL_FORMAT);
    if (value_is_shape(map) && !value_at(map, "tiles").node)
        value_fail(map, "this is a blob, not a level; open it with 'terraputt edit', or give a file that has 'tiles'");
    if (value_at(map, "moves").node && !value_at(map, "tiles").node)
        value_fail(map, "this is a file of moves, not a level; give it after --moves, with a file that has 'tiles'");
    value_keys(map, "format name author text lesson world budget par degree tile_size tiles heights range handles "
                    "tee cup coins pads walls rails water blobs physics time_limit solution");
}

Level value_level(Value map) {
    check_is_level(map);
    Level level = level_make(read_lattice(map));
    read_words(map, "name", &level.name);
    read_words(map, "author", &level.author);
    read_words(map, "text", &level.text);
    read_words(map, "lesson", &level.lesson);
    read_rules(map, &level);
    read_ranges(map, &level);
    read_things(map, &level);
    level.has_solution = value_given(value_at(map, "solution"));
    level.solution = value_moves(value_at(map, "solution"));
    return level;
}

static bool read_whole(Value root, Level *level, Text *warnings, Error *error) {
    *level = value_level(root);
    free(level->comment);
    level->comment = tree_comment(root);
    if (warnings && tree_ok(root))
        text_print(warnings, "%s", tree_warnings(root));
    if (tree_close(root, error))
        return true;
    level_free(level);
    return false;
}

bool level_load(const char *path, Level *level, Text *warnings, Error *error) {
    return read_whole(tree_load(path), level, warnings, error);
}

bool level_parse(const char *name, const char *bytes, size_t size, Level *level, Text *warnings, Error *error) {
    return read_whole(tree_parse(name, bytes, size), level, warnings, error);
}
