#include "render/sky/sky.h"

#include "base/random.h"

enum { GRID_COLUMNS = 20, GRID_ROWS = 12, STARS = 900, PLANETS = 4 };
#define FAR 350.0 // metres

// The sky's colour is worked out at the corners of a grid over the screen, which costs a software driver little.
static Buffer make_grid(void) {
    static const int CORNERS[6][2] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
    float vertices[GRID_COLUMNS * GRID_ROWS * 6][2];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        int column = i / 6 % GRID_COLUMNS + CORNERS[i % 6][0], row = i / 6 / GRID_COLUMNS + CORNERS[i % 6][1];
        vertices[i][0] = 2.0F * column / GRID_COLUMNS - 1;
        vertices[i][1] = 2.0F * row / GRID_ROWS - 1;
    }
    Buffer grid = buffer_make(sizeof vertices[0], &(Attribute){2, GL_FLOAT, 0}, 1);
    buffer_fill(&grid, vertices, COUNT_OF(vertices), NULL, 0);
    return grid;
}

static Vec3 far_away(const Viewpoint *view, Vec3 direction) {
    return vec3_add_scaled(view->eye, direction, FAR + 8 * view->camera.distance);
}

static void draw_stars(Sky *sky, const Viewpoint *view) {
    Random random = random_stream(7, 0);
    sky->sprites.count = 0;
    sky->sprites.shines = true;
    for (int i = 0; i < STARS; i++) {
        Vec3 direction;
        direction.x = random_real(&random, -1, 1);
        direction.y = random_real(&random, -1, 0.4);
        direction.z = random_real(&random, -1, 1);
        direction = vec3_unit(direction);
        if (vec3_dot(direction, view->axes.forward) < 0.7)
            continue;
        Vec3 at = far_away(view, direction);
        double size = i % 9 ? 1 + 0.3 * (i % 3) : 5.5,
               twinkle = 0.6 + 0.3 * sin(view->time * (0.7 + 0.2 * (i % 7)) + i);
        sprites_face(&sky->sprites, view, i % 9 ? SPRITE_DISC : SPRITE_SPARK, at,
                     size * viewpoint_metres_per_point(view, at), colour_fade(colour_hex(0xffffff), twinkle));
    }
    sprites_draw(&sky->sprites, view, DRAW_BLENDED, 1);
}

// One hangs in each quarter of the sky, low enough for a camera that looks down. Each is drawn in the plane of a disc
// sprite, which shaders/planet.glsl fills.
static void draw_planets(Sky *sky, const Viewpoint *view) {
    sky->sprites.count = 0;
    for (int i = 0; i < PLANETS; i++) {
        double yaw = i * PI / 2 - 0.66, pitch = 0.43;
        Vec3 at = far_away(view, (Vec3){-sin(yaw) * cos(pitch), -sin(pitch), -cos(yaw) * cos(pitch)});
        double reach = 0.19 * vec3_distance(at, view->eye);
        Vec3 right = vec3_unit(vec3_add_scaled(view->axes.right, view->axes.up, i % 2 ? -0.3 : 0.3));
        sprites_add(&sky->sprites, SPRITE_CIRCLE, at, vec3_scale(right, reach),
                    vec3_scale(vec3_cross(right, view->axes.forward), reach / 2), colour_hex(0xffffff));
    }
    renderer_use(view->renderer, PROGRAM_PLANET, DRAW_BLENDED);
    buffer_fill(&view->renderer->sprites, sky->sprites.vertices, sky->sprites.count, NULL, 0);
    buffer_draw(&view->renderer->sprites);
}

void sky_draw(Sky *sky, const Viewpoint *view) {
    if (!sky->grid.array)
        sky->grid = make_grid();
    renderer_use(view->renderer, PROGRAM_SKY, DRAW_SOLID);
    GL_TIMED(glDepthMask(GL_FALSE));
    buffer_draw(&sky->grid);
    draw_stars(sky, view);
    draw_planets(sky, view);
}

void sky_free(Sky *sky) {
    buffer_free(&sky->grid);
    sprites_free(&sky->sprites);
}
