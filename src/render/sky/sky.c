#include "render/sky/sky.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "render/gl/gl.h"
#include "render/gl/picture.h"
#include "render/sky/landmarks.h"

enum { GRID_COLUMNS = 14, GRID_ROWS = 10, STARS = 900, QUARTERS = 4 };
#define FAR 350.0 // metres

// Where something hangs. It does so in each quarter of the sky, low enough for a camera that looks down.
typedef struct Bearing {
    double yaw, pitch; // radians, as a camera's
    double size;       // its half width, as a share of its distance
} Bearing;

// A world's picture has a planet in its left half, and in its right half something that drifts.
typedef struct Hanging {
    Bearing bearing;
    int half;
    double drift; // radians to and fro
} Hanging;

static const Bearing LANDMARK = {0.31, 0.5, 0.042};
static const Hanging HANGINGS[] = {
    {{-0.69, 0.48, 0.2}, 0, 0},
    {{-0.12, 0.39, 0.13}, 1, 0.05},
    {{0.42, 0.69, 0.11}, 1, -0.04},
    {{-0.86, 0.74, 0.09}, 1, 0.03},
};

// The sky's colour is worked out at the corners of a grid over the screen, which costs a software driver little.
static Buffer make_grid(void) {
    enum { ROW = GRID_COLUMNS + 1 };
    static const int CORNERS[6] = {0, 1, ROW, ROW, 1, ROW + 1};
    float vertices[GRID_ROWS + 1][ROW][2];
    uint32_t indices[GRID_ROWS][GRID_COLUMNS][6];
    for (int row = 0; row <= GRID_ROWS; row++) {
        for (int column = 0; column <= GRID_COLUMNS; column++) {
            vertices[row][column][0] = 2.0F * column / GRID_COLUMNS - 1;
            vertices[row][column][1] = 2.0F * row / GRID_ROWS - 1;
            for (int i = 0; i < 6 && row < GRID_ROWS && column < GRID_COLUMNS; i++)
                indices[row][column][i] = row * ROW + column + CORNERS[i];
        }
    }
    Buffer grid = buffer_make(sizeof vertices[0][0], &(Attribute){2, GL_FLOAT, 0}, 1);
    buffer_fill(&grid, vertices, (GRID_ROWS + 1) * ROW, &indices[0][0][0], GRID_ROWS * GRID_COLUMNS * 6);
    return grid;
}

static void load_pictures(Sky *sky, const char *data_folder, World world) {
    glDeleteTextures(1, &sky->pictures);
    sky->pictures = gl_texture();
    sky->world = world;
    Picture picture;
    Error error;
    if (!picture_load(data_folder, path_format("skies/%s", WORLDS[world].name).text, &picture, &error)) {
        fprintf(stderr, "terraputt: %s\n", error.text);
        picture = (Picture){1, 1, NEW(Rgba, 1)};
    }
    renderer_upload_picture(picture, 0, 0);
}

static double sky_distance(const Viewpoint *view) {
    return FAR + 8 * view->camera.distance;
}

static Vec3 place_at(const Viewpoint *view, double yaw, double pitch, double distance) {
    return vec3_add_scaled(view->eye, (Vec3){-sin(yaw) * cos(pitch), -sin(pitch), -cos(yaw) * cos(pitch)}, distance);
}

static void draw_stars(Sky *sky, const Viewpoint *view) {
    Random random = random_stream(7, 0);
    sky->sprites.count = 0;
    sky->sprites.shines = true;
    for (int i = 0; i < (int)(STARS * view->palette->stars); i++) {
        Vec3 direction;
        direction.x = random_real(&random, -1, 1);
        direction.y = random_real(&random, -1, 0.4);
        direction.z = random_real(&random, -1, 1);
        direction = vec3_unit(direction);
        if (vec3_dot(direction, view->axes.forward) < 0.7)
            continue;
        Vec3 at = vec3_add_scaled(view->eye, direction, sky_distance(view));
        double size = i % 9 ? 1 + 0.3 * (i % 3) : 5.5;
        double twinkle = 0.6 + 0.3 * sin(view->time * (0.7 + 0.2 * (i % 7)) + i);
        sprites_face(&sky->sprites, view, i % 9 ? SPRITE_DISC : SPRITE_SPARK, at,
                     size * viewpoint_metres_per_point(view, at), colour_fade(WHITE, twinkle));
    }
    sprites_draw(&sky->sprites, view, DRAW_BLENDED, 1);
}

static void draw_pictures(Sky *sky, const Viewpoint *view) {
    sky->sprites.count = 0;
    sky->sprites.shines = false;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        for (const Hanging *hanging = HANGINGS; hanging < HANGINGS + COUNT_OF(HANGINGS); hanging++) {
            double yaw = hanging->bearing.yaw + quarter * PI / 2 + hanging->drift * sin(0.07 * view->time);
            double reach = hanging->bearing.size * sky_distance(view);
            Vec3 at = place_at(view, yaw, hanging->bearing.pitch, sky_distance(view));
            if (viewpoint_sees(view, at, reach))
                sprites_add_half_picture(&sky->sprites, hanging->half, at, vec3_scale(view->axes.right, reach),
                                         vec3_scale(view->axes.up, reach / 2));
        }
    }
    sprites_draw_from(&sky->sprites, view, sky->pictures, DRAW_BLENDED, 1);
}

// Distance takes the place of shadows: each vertex is lit here, and faded toward the sky.
static void light_from_afar(Solids *solids, const Palette *palette) {
    for (int i = 0; i < solids->count; i++) {
        SolidVertex *vertex = &solids->vertices[i];
        Rgba paint = vertex->colour;
        Vec3 normal = {vertex->normal[0], vertex->normal[1], vertex->normal[2]};
        double lit = 0.66 + 0.1 * normal.y + 0.36 * greater(vec3_dot(normal, TO_SUN), 0);
        Colour colour = colour_shade((Colour){paint.r, paint.g, paint.b, 0}, lerp(1, lit, paint.a / 255.0) / 255);
        colour = colour_mix(colour, palette->horizon, 0.24 * paint.a / 255.0);
        vertex->colour = colour_pack(colour_fade(colour, 0));
    }
}

// It stands up toward the top of the screen, as it would seem to if it were on the horizon.
static void draw_landmark(Sky *sky, const Viewpoint *view) {
    double distance = 0.8 * sky_distance(view);
    double size = LANDMARK.size * distance;
    sky->landmark.count = 0;
    for (int quarter = 0; quarter < QUARTERS; quarter++) {
        Vec3 at = place_at(view, LANDMARK.yaw + quarter * PI / 2, LANDMARK.pitch, distance);
        if (!viewpoint_sees(view, at, 2.5 * size))
            continue;
        Vec3 back = vec3_unit(vec3_sub(view->eye, at));
        Vec3 up = vec3_unit(vec3_add_scaled(view->axes.up, back, 0.3));
        Vec3 front = vec3_unit(vec3_flatten(back, up));
        Placement islet = {at, vec3_cross(up, front), up, front};
        landmark_add(&sky->landmark, sky->world, placement_within(islet, (Vec3){0, 0, 0}, size, 0.3), view->time);
    }
    light_from_afar(&sky->landmark, view->palette);
    renderer_use(view->renderer, PROGRAM_SOLID, DRAW_SOLID);
    solids_upload(&sky->landmark, &view->renderer->solids);
    buffer_draw(&view->renderer->solids);
}

void sky_draw(Sky *sky, const Viewpoint *view, const char *data_folder, World world) {
    if (!sky->grid.array)
        sky->grid = make_grid();
    if (!sky->pictures || sky->world != world)
        load_pictures(sky, data_folder, world);
    draw_landmark(sky, view);
    renderer_use(view->renderer, PROGRAM_SKY, DRAW_SOLID);
    GL_TIMED(glDepthMask(GL_FALSE));
    buffer_draw(&sky->grid);
    draw_stars(sky, view);
    draw_pictures(sky, view);
}

void sky_free(Sky *sky) {
    buffer_free(&sky->grid);
    glDeleteTextures(1, &sky->pictures);
    sprites_free(&sky->sprites);
    solids_free(&sky->landmark);
}
