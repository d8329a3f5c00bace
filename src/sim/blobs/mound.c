// A mole's mound is a crater upside down, sampled at the lattice and glued, on fixed ground too.
#include "sim/tick.h"

enum {
    MOST_POINTS = 32, // across a mound, at MIN_MOLE_SPACING, with a border
    HALVINGS = 4,     // samples are multiples of this, so that gluing along both axes leaves whole numbers
};

typedef struct PointRun {
    int first, count;
} PointRun;

// Along one axis. The points at both ends are beyond the mound, as are their neighbours, unless the map ends first.
static PointRun points_around(double middle, double radius, double spacing, int points) {
    int first = (int)clamp((middle - radius) / spacing - 1, 0, points - 1);
    int last = (int)clamp((middle + radius) / spacing + 2, 0, points - 1);
    return (PointRun){first, int_min(last - first + 1, MOST_POINTS)};
}

static int first_seam_within(PointRun run, int degree) {
    return degree - run.first % degree;
}

void mound_apply(Attempt *attempt, const Blob *mole, int sign) {
    const Rules *rules = &attempt->playfield->rules;
    const Lattice *lattice = &attempt->ground.lattice;
    double spacing = lattice_spacing(lattice);
    PointRun columns = points_around(mole->mound_at.x, rules->crater_radius, spacing, lattice->columns);
    PointRun rows = points_around(mole->mound_at.z, rules->crater_radius, spacing, lattice->rows);
    double top = rules->mound_height * mole->mound_share * OFFSET_PER_METRE / HALVINGS;
    double per_area = 1 / square(rules->crater_radius);
    int32_t lifts[MOST_POINTS][MOST_POINTS];
    for (int j = 0; j < rows.count; j++) {
        double left = 1 - square((rows.first + j) * spacing - mole->mound_at.z) * per_area;
        for (int i = 0; i < columns.count; i++) {
            double share = left - square((columns.first + i) * spacing - mole->mound_at.x) * per_area;
            lifts[j][i] = HALVINGS * (int32_t)(top * greater(share, 0));
        }
        for (int i = first_seam_within(columns, lattice->degree); i < columns.count - 1; i += lattice->degree)
            lifts[j][i] = (lifts[j][i - 1] + lifts[j][i + 1]) / 2;
    }
    for (int j = first_seam_within(rows, lattice->degree); j < rows.count - 1; j += lattice->degree)
        for (int i = 0; i < columns.count; i++)
            lifts[j][i] = (lifts[j - 1][i] + lifts[j + 1][i]) / 2;
    for (int j = 0; j < rows.count; j++)
        for (int i = 0; i < columns.count; i++)
            ground_lift_point(&attempt->ground, lattice_index(lattice, (Point){columns.first + i, rows.first + j}),
                              sign * lifts[j][i]);
    attempt->work += (int64_t)rows.count * columns.count * WORK_LATTICE_POINT / 2;
}

void mounds_move(Attempt *attempt) {
    const Playfield *playfield = attempt->playfield;
    for (Blob *mole = attempt->state.blobs; mole < attempt->state.blobs + playfield->level->blob_count; mole++) {
        if (!blob_kind(mole)->burrows)
            continue;
        Vec2 place = vec3_on_map(mole->at);
        double share = blob_has_body(mole) ? 1 : greater(mole->mound_share - TICK / playfield->rules.crater_time, 0);
        if (share == mole->mound_share && vec2_distance_squared(place, mole->mound_at) == 0)
            continue;
        mound_apply(attempt, mole, -1);
        mole->mound_at = place;
        mole->mound_share = share;
        mound_apply(attempt, mole, 1);
    }
}

static bool path_comes_within(const Spawn *spawn, Vec2 place, double reach) {
    int legs = spawn->loop ? spawn->path.count + 1 : spawn->path.count;
    Vec2 from = spawn->at;
    for (int i = 0; i < legs; i++) {
        Vec2 to = i < spawn->path.count ? spawn->path.items[i] : spawn->at;
        if (vec2_distance(place, vec2_nearest_on_segment(place, from, to)) < reach)
            return true;
        from = to;
    }
    return false;
}

// A point moves all of its tiles a little, so the ground stirs well beyond where a mound could shift a ball.
bool mounds_reach(const Attempt *attempt, Vec2 place, bool ever) {
    const Playfield *playfield = attempt->playfield;
    const Lattice *lattice = &playfield->level->lattice;
    double radius = playfield->rules.crater_radius;
    for (int i = 0; i < playfield->level->blob_count; i++) {
        const Blob *mole = &attempt->state.blobs[i];
        if (mole->mound_share == 0)
            continue;
        bool travels = blob_has_body(mole) && mole->way != 0 && mole->speed > 0;
        bool sinks = !blob_has_body(mole);
        if (ever && travels && path_comes_within(&playfield->level->blobs[i], place, radius + lattice_spacing(lattice)))
            return true;
        if ((sinks || (travels && !ever)) &&
            map_box_holds(map_box_around(mole->mound_at, mole->mound_at, radius + lattice->tile_size), place))
            return true;
    }
    return false;
}
