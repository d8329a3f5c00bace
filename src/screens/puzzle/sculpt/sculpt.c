#include "screens/puzzle/sculpt/sculpt.h"

#include "base/memory.h"

Sculpt sculpt_make(const Level *level, Ground *ground) {
    return (Sculpt){.level = level, .ground = ground};
}

void sculpt_free(Sculpt *sculpt) {
    free(sculpt->changes);
    *sculpt = (Sculpt){0};
}

bool point_is_free(const Level *level, Point point) {
    Range range = level->ranges[handle_at(&level->lattice, point).handle];
    bool moves = range.low <= -OFFSET_PER_CENTIMETRE || range.high >= OFFSET_PER_CENTIMETRE;
    return moves && lattice_point_is_solid(&level->lattice, point);
}

int sculpt_centimetres(const Sculpt *sculpt, Point point) {
    Grip grip = handle_at(&sculpt->level->lattice, point);
    return grip.sign * sculpt->ground->offsets[grip.handle] / OFFSET_PER_CENTIMETRE;
}

double sculpt_price(const Sculpt *sculpt, Point point) {
    return fabs((double)sculpt->ground->offsets[handle_at(&sculpt->level->lattice, point).handle]) /
           OFFSET_PER_BUDGET_POINT;
}

static Grip picked_grip(const Sculpt *sculpt) {
    return handle_at(&sculpt->level->lattice, sculpt->pick);
}

static void set_offset(Sculpt *sculpt, int handle, int32_t offset) {
    if (sculpt->ground->offsets[handle] != offset)
        sculpt->revision++;
    ground_set_offset(sculpt->ground, handle, offset);
}

static void remember(Sculpt *sculpt, Change change) {
    sculpt->changes = memory_reserve(sculpt->changes, &sculpt->capacity, sculpt->done + 1, sizeof(Change));
    sculpt->changes[sculpt->done++] = change;
    sculpt->count = sculpt->done;
}

void sculpt_pick(Sculpt *sculpt, Point point) {
    sculpt_release(sculpt);
    sculpt->has_pick = true;
    sculpt->pick = point;
}

// Distance, with straying to the side of a direction counted extra; negative for what is not ahead.
static double effort(Vec2 step, Vec2 direction) {
    if (direction.x == 0 && direction.z == 0)
        return vec2_length(step);
    double ahead = vec2_dot(step, direction), aside = fabs(step.x * direction.z - step.z * direction.x);
    return ahead > 1e-6 ? ahead + 3 * aside : -1;
}

static bool pick_easiest(Sculpt *sculpt, Vec2 from, Vec2 direction) {
    const Lattice *lattice = &sculpt->level->lattice;
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        double cost = effort(vec2_sub(lattice_place(lattice, point), from), direction);
        if (cost >= 0 && cost < least && point_is_free(sculpt->level, point)) {
            best = i;
            least = cost;
        }
    }
    if (best >= 0)
        sculpt_pick(sculpt, lattice_point(lattice, best));
    return best >= 0;
}

void sculpt_pick_near(Sculpt *sculpt, Vec2 place) {
    pick_easiest(sculpt, place, (Vec2){0, 0});
}

bool sculpt_pick_toward(Sculpt *sculpt, Vec2 direction) {
    // Along the lattice's own axes, so that every point can be reached and opposite keys retrace each other.
    Vec2 axis = fabs(direction.x) >= fabs(direction.z) ? (Vec2){direction.x, 0} : (Vec2){0, direction.z};
    return sculpt->has_pick &&
           pick_easiest(sculpt, lattice_place(&sculpt->level->lattice, sculpt->pick), vec2_unit(axis));
}

void sculpt_grab(Sculpt *sculpt) {
    if (!sculpt->has_pick || sculpt->holding)
        return;
    sculpt->holding = true;
    sculpt->held_from = sculpt->ground->offsets[picked_grip(sculpt).handle];
}

void sculpt_move(Sculpt *sculpt, int centimetres) {
    if (!sculpt->holding)
        return;
    Grip grip = picked_grip(sculpt);
    Range range = sculpt->level->ranges[grip.handle];
    int held =
        int_clamp(grip.sign * centimetres, range.low / OFFSET_PER_CENTIMETRE, range.high / OFFSET_PER_CENTIMETRE);
    set_offset(sculpt, grip.handle, held * OFFSET_PER_CENTIMETRE);
}

void sculpt_release(Sculpt *sculpt) {
    if (!sculpt->holding)
        return;
    sculpt->holding = false;
    int handle = picked_grip(sculpt).handle;
    if (sculpt->ground->offsets[handle] != sculpt->held_from)
        remember(sculpt, (Change){sculpt->pick, sculpt->held_from, sculpt->ground->offsets[handle], false});
}

void sculpt_cancel(Sculpt *sculpt) {
    if (sculpt->holding)
        set_offset(sculpt, picked_grip(sculpt).handle, sculpt->held_from);
    sculpt->holding = false;
}

void sculpt_reset(Sculpt *sculpt) {
    sculpt_grab(sculpt);
    sculpt_move(sculpt, 0);
    sculpt_release(sculpt);
}

bool sculpt_replace(Sculpt *sculpt, const Moves *moves) {
    sculpt_release(sculpt);
    const Level *level = sculpt->level;
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    bool fits = moves_to_offsets(moves, &level->lattice, level->ranges, offsets) < 0;
    int first = sculpt->done;
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++) {
        if (sculpt->ground->offsets[handle] != offsets[handle]) {
            Point point = lattice_point(&level->lattice, handle);
            remember(sculpt, (Change){point, sculpt->ground->offsets[handle], offsets[handle], sculpt->done > first});
            set_offset(sculpt, handle, offsets[handle]);
        }
    }
    free(offsets);
    return fits;
}

static void replay_change(Sculpt *sculpt, const Change *change, int32_t offset) {
    set_offset(sculpt, handle_at(&sculpt->level->lattice, change->point).handle, offset);
    if (point_is_free(sculpt->level, change->point))
        sculpt_pick(sculpt, change->point);
}

bool sculpt_undo(Sculpt *sculpt) {
    sculpt_release(sculpt);
    if (sculpt->done == 0)
        return false;
    const Change *change;
    do {
        change = &sculpt->changes[--sculpt->done];
        replay_change(sculpt, change, change->from);
    } while (change->follows);
    return true;
}

bool sculpt_redo(Sculpt *sculpt) {
    sculpt_release(sculpt);
    if (sculpt->done == sculpt->count)
        return false;
    do {
        const Change *change = &sculpt->changes[sculpt->done++];
        replay_change(sculpt, change, change->to);
    } while (sculpt->done < sculpt->count && sculpt->changes[sculpt->done].follows);
    return true;
}
