#include "render/ray.h"

#include "ground/surface.h"

typedef struct Stretch {
    double from, to; // metres along a ray
} Stretch;

static Vec3 ray_at(Ray ray, double along) {
    return vec3_add_scaled(ray.from, ray.direction, along);
}

// Keeps the part of a stretch in which one coordinate lies between `low` and `high`.
static void confine(Stretch *stretch, double start, double rate, double low, double high) {
    if (rate == 0) {
        if (start < low || start > high)
            stretch->to = -1;
        return;
    }
    double a = (low - start) / rate, b = (high - start) / rate;
    stretch->from = greater(stretch->from, lesser(a, b));
    stretch->to = lesser(stretch->to, greater(a, b));
}

// The ground lies within its control points.
static Stretch stretch_near_ground(Ray ray, const Lattice *lattice) {
    const double margin = 0.01;
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < lattice_count(lattice); i++) {
        low = lesser(low, lattice->heights[i]);
        high = greater(high, lattice->heights[i]);
    }
    Stretch stretch = {0, INFINITY};
    confine(&stretch, ray.from.x, ray.direction.x, 0, lattice->wide * lattice->tile_size);
    confine(&stretch, ray.from.y, ray.direction.y, low - margin, high + margin);
    confine(&stretch, ray.from.z, ray.direction.z, 0, lattice->deep * lattice->tile_size);
    return stretch;
}

static bool is_above(Ray ray, const Lattice *lattice, double along) {
    Vec3 place = ray_at(ray, along);
    return place.y > surface_height(lattice, vec3_on_map(place));
}

static Vec3 crossing(Ray ray, const Lattice *lattice, Stretch stretch) {
    for (int halving = 0; halving < 24; halving++) {
        double middle = (stretch.from + stretch.to) / 2;
        *(is_above(ray, lattice, middle) ? &stretch.from : &stretch.to) = middle;
    }
    return ray_at(ray, stretch.to);
}

bool ray_meets_ground(Ray ray, const Lattice *lattice, Vec3 *hit) {
    Stretch near = stretch_near_ground(ray, lattice);
    if (!(near.from < near.to))
        return false;
    double length = near.to - near.from, on_map = length * vec2_length(vec3_on_map(ray.direction));
    int steps = 1 + (int)(4 * on_map / lattice_spacing(lattice));
    bool was_above = is_above(ray, lattice, near.from);
    for (int i = 0; i < steps; i++) {
        Stretch step = {near.from + length * i / steps, near.from + length * (i + 1) / steps};
        bool above = is_above(ray, lattice, step.to);
        if (was_above && !above) {
            Vec3 place = crossing(ray, lattice, step);
            if (lattice_covers(lattice, vec3_on_map(place))) {
                *hit = place;
                return true;
            }
        }
        was_above = above;
    }
    return false;
}

bool ray_meets_plane(Ray ray, Vec3 place, Vec3 normal, Vec3 *hit) {
    double rate = vec3_dot(ray.direction, normal), gap = vec3_dot(vec3_sub(place, ray.from), normal);
    if (fabs(rate) < 1e-9 || gap / rate < 0)
        return false;
    *hit = ray_at(ray, gap / rate);
    return true;
}
