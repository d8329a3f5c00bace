#include "blob/mesher.h"
#include "cli/bench/timings.h"
#include "cli/commands.h"
#include "level/read.h"
#include "platform/window.h"

static int bench_mesh(const Arguments *arguments) {
    double cell = 0;
    int repeat = 100;
    if (!option_real(arguments, "--cell", 1e-9, MAX_PLACE, &cell) ||
        !option_int(arguments, "--repeat", 1, 10000000, &repeat))
        return STATUS_USAGE;
    Shape shape;
    Error error;
    if (!shape_load(arguments->operands[0], &shape, &error))
        return report_failure(&error);

    Mesher *mesher = mesher_create(option_text(arguments, "--portable") ? MESHER_PORTABLE : MESHER_FASTEST);
    Timings timings = {0};
    Skin skin = {0};
    bool meshed = true;
    for (int i = 0; i < repeat && meshed; i++) {
        double started = clock_seconds();
        meshed = mesher_run_shape(mesher, &shape, cell > 0 ? cell : mesher_default_cell(&shape), &skin, &error);
        timings_add(&timings, clock_seconds() - started);
    }
    if (meshed)
        printf("{\"median_ms\": %.6f, \"triangles\": %d, \"path\": \"%s\"}\n", 1000 * timings_rank(&timings, 0.5),
               skin.triangle_count, mesher_path_name(mesher));
    else
        print_text(stderr, "%s:1:1: %s\n", arguments->operands[0], error.text);
    free(timings.items);
    mesher_destroy(mesher);
    return meshed ? STATUS_DONE : STATUS_FAILED;
}

const Command BENCH_MESH_COMMAND = {
    .name = "bench mesh",
    .operands = "BLOB",
    .summary = "time a blob's field, mesh and normals, on one thread",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--cell", .value = "METRES", .help = "the side of a cube"},
                {.name = "--repeat", .value = "N", .help = "how many times (default 100)"},
                {.name = "--portable", .help = "without AVX2"}},
    .run = bench_mesh,
};
