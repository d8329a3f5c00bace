#include "ground/surface.h"

// Given a count, Clang would unroll by it before it knows the degree, and then leave the loops for what remains.
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 9")
#endif
#define INLINED __attribute__((always_inline)) static inline

// The Bernstein weights of degree n at t, and their derivatives, both from the weights of one degree less.
INLINED void weigh(int n, double t, double *restrict weights, double *restrict rates) {
    double s = 1 - t, lower[MAX_DEGREE + 1] = {1}, power = 1, binomial = 1;
    UNROLLED for (int i = 1; i < n; i++) {
        power *= t;
        binomial = binomial * (n - i) / i;
        lower[i] = binomial * power;
    }
    power = 1;
    UNROLLED for (int i = n - 2; i >= 0; i--) {
        power *= s;
        lower[i] *= power;
    }
    weights[0] = s * lower[0];
    rates[0] = -lower[0];
    UNROLLED for (int i = 1; i < n; i++) {
        weights[i] = s * lower[i] + t * lower[i - 1];
        rates[i] = lower[i - 1] - lower[i];
    }
    weights[n] = t * lower[n - 1];
    rates[n] = lower[n - 1];
}

// The rows collapse into one curve and its derivative, which the other axis then weighs. Heights are taken from the
// first point's, so that level ground has a slope of exactly 0.
INLINED Surface evaluate(int n, const Lattice *lattice, Tile tile, double u, double v) {
    double east[MAX_DEGREE + 1], east_rates[MAX_DEGREE + 1], south[MAX_DEGREE + 1], south_rates[MAX_DEGREE + 1];
    weigh(n, u, east, east_rates);
    weigh(n, v, south, south_rates);
    const double *points = lattice->heights + (tile.z * lattice->columns + tile.x) * n;
    double height = 0;
    Vec2 slope = {0, 0};
    UNROLLED for (int i = 0; i <= n; i++) {
        double curve = 0, curve_rate = 0;
        UNROLLED for (int j = 0; j <= n; j++) {
            double point = points[j * lattice->columns + i] - points[0];
            curve += south[j] * point;
            curve_rate += south_rates[j] * point;
        }
        height += east[i] * curve;
        slope.x += east_rates[i] * curve;
        slope.z += east[i] * curve_rate;
    }
    return (Surface){points[0] + height, vec2_scale(slope, n / lattice->tile_size)};
}

// A constant degree lets the compiler unroll every loop and fold the binomials.
Surface surface_in_tile(const Lattice *lattice, Tile tile, double u, double v) {
    switch (lattice->degree) {
    case 3:
        return evaluate(3, lattice, tile, u, v);
    case 4:
        return evaluate(4, lattice, tile, u, v);
    case 5:
        return evaluate(5, lattice, tile, u, v);
    case 6:
        return evaluate(6, lattice, tile, u, v);
    case 7:
        return evaluate(7, lattice, tile, u, v);
    default:
        return evaluate(MAX_DEGREE, lattice, tile, u, v);
    }
}

Surface surface_at(const Lattice *lattice, Vec2 place) {
    double per_metre = 1 / lattice->tile_size;
    double u = clamp(place.x * per_metre, 0, lattice->wide), v = clamp(place.z * per_metre, 0, lattice->deep);
    Tile tile = {int_min((int)u, lattice->wide - 1), int_min((int)v, lattice->deep - 1)};
    return surface_in_tile(lattice, tile, u - tile.x, v - tile.z);
}

double surface_lowest(const Lattice *lattice) {
    int n = lattice->degree;
    double lowest = INFINITY;
    for (int z = 0; z < lattice->deep; z++) {
        for (int x = 0; x < lattice->wide; x++) {
            if (!lattice->solid[z][x])
                continue;
            const double *points = lattice->heights + (z * lattice->columns + x) * n;
            bool could_be_lower = false; // a patch lies within its control points
            for (int j = 0; j <= n; j++)
                for (int i = 0; i <= n; i++)
                    could_be_lower |= points[j * lattice->columns + i] < lowest;
            for (int j = 0; j <= n && could_be_lower; j++)
                for (int i = 0; i <= n; i++)
                    lowest = lesser(lowest, surface_in_tile(lattice, (Tile){x, z}, 1.0 * i / n, 1.0 * j / n).height);
        }
    }
    return lowest;
}
