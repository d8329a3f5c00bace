#include "ground/handle.h"

// What an index is along one axis.
typedef enum Role { SINGLE, SEAM, BEFORE_SEAM, AFTER_SEAM } Role;

// Steps from an index along one axis, each with a sign.
typedef struct Reach {
    int count;
    int steps[3], signs[3];
} Reach;

static const Reach MOVED[] = {
    [SINGLE] = {1, {0}, {1}}, [SEAM] = {3, {-1, 0, 1}, {1, 1, 1}}, [BEFORE_SEAM] = {2, {0, 2}, {1, -1}}};
static const Reach TAPPED[] = {
    [SINGLE] = {1, {0}, {1}}, [SEAM] = {2, {-1, 1}, {1, 1}}, [BEFORE_SEAM] = {2, {0, 2}, {1, -1}}};

static Role role_of(int index, int count, int degree) {
    if (index < 2 || index > count - 3)
        return SINGLE;
    int within = index % degree;
    return within == 0 ? SEAM : within == degree - 1 ? BEFORE_SEAM : within == 1 ? AFTER_SEAM : SINGLE;
}

static Role column_role(const Lattice *lattice, Point point) {
    return role_of(point.column, lattice->columns, lattice->degree);
}

static Role row_role(const Lattice *lattice, Point point) {
    return role_of(point.row, lattice->rows, lattice->degree);
}

PointKind point_kind(const Lattice *lattice, Point point) {
    Role across = column_role(lattice, point), down = row_role(lattice, point);
    bool shared = across == SEAM || down == SEAM, glued = across > SEAM || down > SEAM;
    return shared && glued ? POINT_SHARED_GLUED : shared ? POINT_SHARED : glued ? POINT_GLUED : POINT_SINGLE;
}

Grip handle_at(const Lattice *lattice, Point point) {
    bool east = column_role(lattice, point) == AFTER_SEAM, south = row_role(lattice, point) == AFTER_SEAM;
    Point first = {point.column - 2 * east, point.row - 2 * south};
    return (Grip){lattice_index(lattice, first), east == south ? 1 : -1};
}

bool handle_exists(const Lattice *lattice, int index) {
    return handle_at(lattice, lattice_point(lattice, index)).handle == index;
}

static Pattern product(const Lattice *lattice, int handle, const Reach *by_role) {
    Point point = lattice_point(lattice, handle);
    const Reach *across = &by_role[column_role(lattice, point)], *down = &by_role[row_role(lattice, point)];
    Pattern pattern = {0};
    for (int j = 0; j < down->count; j++) {
        for (int i = 0; i < across->count; i++) {
            pattern.points[pattern.count].index = handle + down->steps[j] * lattice->columns + across->steps[i];
            pattern.points[pattern.count++].sign = down->signs[j] * across->signs[i];
        }
    }
    return pattern;
}

Pattern handle_pattern(const Lattice *lattice, int handle) {
    return product(lattice, handle, MOVED);
}

Pattern handle_taps(const Lattice *lattice, int handle) {
    return product(lattice, handle, TAPPED);
}

bool handle_is_solid(const Lattice *lattice, int handle) {
    Pattern pattern = handle_pattern(lattice, handle);
    for (int i = 0; i < pattern.count; i++)
        if (lattice_point_is_solid(lattice, lattice_point(lattice, pattern.points[i].index)))
            return true;
    return false;
}
