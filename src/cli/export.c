#include "base/file.h"
#include "blob/mesher.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "level/obj.h"
#include "level/read.h"

enum { DEFAULT_STEPS = 16, MAX_STEPS = 1024, MAX_GROUND_CELLS = 1 << 20 };

typedef struct Request {
    const char *moves_path;
    int steps;   // 0 for the default
    double cell; // likewise
} Request;

// Each closes the tree.
static bool export_ground(Value root, const Request *request, Text *obj, Error *error) {
    Level level = value_level(root);
    int steps = request->steps ? request->steps : DEFAULT_STEPS, tiles = level.lattice.wide * level.lattice.deep;
    if (request->cell > 0)
        value_fail(root, "this is a level, and --cell is for blobs; give --steps instead");
    if (steps * steps > MAX_GROUND_CELLS / tiles)
        value_fail(root, "this map is over the limit of 1,048,576 cells at %d steps; give --steps %d or fewer", steps,
                   (int)sqrt((double)MAX_GROUND_CELLS / tiles));
    inputs_warn(root);
    Moves moves = {0};
    bool valid =
        tree_close(root, error) && (!request->moves_path || moves_load(request->moves_path, &level, &moves, error));
    if (valid) {
        Ground ground = ground_make(&level.lattice);
        moves_apply(&moves, level.ranges, &ground);
        obj_write_ground(&ground.lattice, steps, obj);
        ground_free(&ground);
    }
    moves_free(&moves);
    level_free(&level);
    return valid;
}

static bool export_skin(Value root, const Request *request, Text *obj, Error *error) {
    Shape shape;
    value_shape(root, &shape);
    if (request->moves_path || request->steps)
        value_fail(root, "this is a blob, and --moves and --steps are for levels; give --cell instead");
    if (tree_ok(root)) {
        Mesher *mesher = mesher_create(MESHER_FASTEST);
        Skin skin;
        if (mesher_run_shape(mesher, &shape, request->cell > 0 ? request->cell : mesher_default_cell(&shape), &skin,
                             error))
            obj_write_skin(&skin, obj);
        else
            value_fail(value_at(root, "balls"), "%s", error->text);
        mesher_destroy(mesher);
    }
    return tree_close(root, error);
}

static int export_file(const Arguments *arguments) {
    Request request = {.moves_path = option_text(arguments, "--moves")};
    if (!option_int(arguments, "--steps", 1, MAX_STEPS, &request.steps) ||
        !option_real(arguments, "--cell", 1e-9, MAX_PLACE, &request.cell))
        return STATUS_USAGE;
    Value root;
    Error error;
    if (!inputs_open(arguments, &root, &error))
        return report_failure(&error);
    Text obj = {0};
    bool done = (value_is_shape(root) ? export_skin : export_ground)(root, &request, &obj, &error) &&
                file_write(option_text(arguments, "--out"), obj.bytes, obj.length, &error);
    text_free(&obj);
    return done ? STATUS_DONE : report_failure(&error);
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .operands = "LEVEL|BLOB",
    .summary = "write a level's ground or a blob's skin as an OBJ mesh",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--out", .value = "OBJ", .help = "the file to write", .required = true, .is_output = true},
                {.name = "--moves", .value = "FILE", .help = "for a level: sculpt it with these moves first"},
                {.name = "--steps", .value = "N", .help = "for a level: segments along a tile's side (default 16)"},
                {.name = "--cell", .value = "METRES", .help = "for a blob: the side of the mesher's cubes"}},
    .run = export_file,
};
