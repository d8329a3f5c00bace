#include "screens/puzzle/framing.h"

#include "ground/surface.h"
#include "screens/puzzle/sculpt/sculpt.h"
#include "view/attempt/knobs.h"

#define KNOB_TRAVEL 0.7 // metres of a knob's bar, each way, that are kept in view
#define FLAG_HEIGHT 1.4
#define STEEPEST 0.9 // radians
#define PITCH_STEP 0.06
#define AFFORDABLE 1.03 // times the distance, for a steeper view, which shows a route better

enum { MOST_POINTS = 4000, MARGIN = 14 }; // a larger lattice is framed by its tiles' corners; canvas units

static void add_knob(Sights *sights, const Attempt *attempt, Point point) {
    const Level *level = attempt->playfield->level;
    Grip grip = handle_at(&level->lattice, point);
    Range range = range_seen(level->ranges[grip.handle], grip.sign);
    Vec3 rest = knob_place(&level->lattice, point);
    sights_add(sights, vec3_add(rest, (Vec3){0, lesser((double)range.high / OFFSET_PER_METRE, KNOB_TRAVEL), 0}));
    sights_add(sights, vec3_add(rest, (Vec3){0, greater((double)range.low / OFFSET_PER_METRE, -KNOB_TRAVEL), 0}));
    sights_add(sights, knob_place(&attempt->ground.lattice, point));
}

static void add_standing(Sights *sights, const Lattice *ground, Vec2 place, double height) {
    sights_add(sights, vec2_at_height(place, surface_height(ground, place) + height));
}

static Sights sights_of(const Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    const Lattice *lattice = &level->lattice;
    Sights sights = {0};
    sights_add_island(&sights, lattice, 0);
    int stride = lattice_count(lattice) > MOST_POINTS ? lattice->degree : 1;
    for (int row = 0; row < lattice->rows; row += stride)
        for (int column = 0; column < lattice->columns; column += stride)
            if (point_is_free(level, (Point){column, row}))
                add_knob(&sights, attempt, (Point){column, row});
    for (int i = 0; i < level->cup_count; i++)
        add_standing(&sights, lattice, level->cups[i].at, FLAG_HEIGHT);
    for (int i = 0; i < level->blob_count; i++)
        add_standing(&sights, lattice, level->blobs[i].at, level->blobs[i].size);
    for (int i = 0; i < level->beacon_count; i++)
        sights_add(&sights,
                   vec3_add(attempt->playfield->beacons[i], (Vec3){0, lesser(level->beacons[i].radius, 2), 0}));
    return sights;
}

// The home view, for a picture of that size and a room in it, all in pixels.
static Camera framing_view(const Attempt *attempt, double width, double height, Rect room) {
    Sights sights = sights_of(attempt);
    Camera view = orbit_view_of(attempt->playfield->level, width, height, 1);
    camera_frame_sights(&view, &sights, room);
    double farthest = AFFORDABLE * view.distance;
    while (view.pitch + PITCH_STEP < STEEPEST) {
        Camera steeper = view;
        steeper.pitch += PITCH_STEP;
        camera_frame_sights(&steeper, &sights, room);
        if (steeper.distance > farthest)
            break;
        view = steeper;
    }
    sights_free(&sights);
    return view;
}

static bool same_view(const Camera *a, const Camera *b) {
    return a->yaw == b->yaw && a->pitch == b->pitch && fabs(a->distance - b->distance) < 1e-6 &&
           vec3_distance(a->target, b->target) < 1e-6;
}

void framing_update(Framing *framing, Orbit *orbit, const Attempt *attempt, const Canvas *canvas, Rect room) {
    double scale = canvas_pixels_per_unit(canvas);
    Rect bounds = canvas_bounds(canvas);
    room = rect_inset(room, MARGIN, MARGIN / 2.0);
    room = (Rect){room.x * scale, room.y * scale, room.w * scale, room.h * scale};
    Rect old = framing->room;
    if (!framing->is_stale && room.y == old.y && room.w == old.w && room.h == old.h)
        return;
    Camera home = framing_view(attempt, bounds.w * scale, bounds.h * scale, room);
    if (old.w == 0) {
        *orbit = orbit_make(home);
        if (framing->flies)
            orbit_fly(orbit, attempt->playfield->level);
    }
    if (same_view(&orbit->goal, &orbit->home))
        orbit->goal = home;
    orbit->home = home;
    framing->room = room;
    framing->is_stale = false;
}
