#include "solve/search/vary.h"

#include "base/memory.h"
#include "solve/knob.h"

enum { FEW_HANDLES = 12, LOOKS = 8 };
#define UNKNOWN_INFLUENCE 0.03F
#define LEAST_INFLUENCE 0.0005

static const Lattice *lattice_of(const Variety *variety) {
    return &variety->probe->attempt->ground.lattice;
}

static bool can_move(const Variety *variety, int handle) {
    return variety->influences[handle] > 0;
}

Variety variety_make(Probe *probe, Random *random, int most_moves, bool only_over_ground) {
    Variety variety = {.probe = probe, .random = random, .most_moves = most_moves};
    const Lattice *lattice = lattice_of(&variety);
    variety.handles = NEW(int, lattice_count(lattice));
    variety.influences = NEW(float, lattice_count(lattice));
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        Point knob;
        if (range_is_fixed(probe_room(probe, handle)) || !knob_of_handle(lattice, handle, &knob) ||
            (only_over_ground && !knob_is_over_ground(lattice, knob)))
            continue;
        variety.handles[variety.handle_count++] = handle;
        variety.influences[handle] = UNKNOWN_INFLUENCE;
    }
    return variety;
}

void variety_free(Variety *variety) {
    free(variety->handles);
    free(variety->influences);
    *variety = (Variety){0};
}

void variety_note_influence(Variety *variety, int handle, double influence) {
    if (can_move(variety, handle))
        variety->influences[handle] = (float)lerp(variety->influences[handle], influence + LEAST_INFLUENCE, 0.5);
}

// A handle near the place, or -1.
static int handle_near(const Variety *variety, Vec2 place) {
    const Lattice *lattice = lattice_of(variety);
    Point point;
    point.column = round_to_int(place.x / lattice_spacing(lattice) + 1.2 * random_bell(variety->random));
    point.row = round_to_int(place.z / lattice_spacing(lattice) + 1.2 * random_bell(variety->random));
    int handle = lattice_has_point(lattice, point) ? handle_at(lattice, point).handle : -1;
    return handle >= 0 && can_move(variety, handle) ? handle : -1;
}

int variety_pick_handle(const Variety *variety) {
    const Track *track = &variety->probe->kept.track;
    int handle = -1;
    if (variety->handle_count > FEW_HANDLES && track->sample_count > 0 && random_chance(variety->random, 0.8)) {
        for (int look = 0; look < LOOKS && handle < 0; look++) {
            int sample = random_int(variety->random, 0, track->sample_count - 1);
            int movers = random_chance(variety->random, 0.7) ? track->ball_count : track->mover_count;
            const Mover *mover = track_ball(track, sample, random_int(variety->random, 0, movers - 1));
            if (mover->life > 0)
                handle = handle_near(variety, vec3_on_map(mover->at));
        }
    }
    for (int look = 0; look < LOOKS && (handle < 0 || probe_tick_meeting(variety->probe, handle) == ENDLESS); look++)
        handle = variety->handles[random_int(variety->random, 0, variety->handle_count - 1)];
    return handle;
}

// From 1 to `most` centimetres either way, with small steps much the likelier.
static int pick_step(const Variety *variety, int most) {
    double share = random_real(variety->random, 0, 1);
    int step = 1 + (int)(share * share * share * most);
    return random_chance(variety->random, 0.5) ? step : -step;
}

static void shift(const Variety *variety, Plan *plan, int handle, int by) {
    Range room = probe_room(variety->probe, handle);
    plan_set(plan, handle, int_clamp(plan_get(plan, handle) + by, room.low, room.high));
}

static void shift_anyhow(const Variety *variety, Plan *plan, int handle, int price_cap) {
    Range room = probe_room(variety->probe, handle);
    if (random_chance(variety->random, 0.3))
        plan_set(plan, handle,
                 random_int(variety->random, int_max(room.low, -price_cap), int_min(room.high, price_cap)));
    else
        shift(variety, plan, handle, pick_step(variety, int_min(room.high - room.low, price_cap) / 2));
}

// Takes some or all of one change's price and spends about as much on another handle.
static void trade(const Variety *variety, Plan *plan, Change from, int to) {
    int taken = from.centimetres;
    if (random_chance(variety->random, 0.6))
        taken = round_to_int(taken * random_real(variety->random, 0, 1));
    shift(variety, plan, from.handle, -taken);
    int given = round_to_int(taken * random_real(variety->random, 0.3, 1.3));
    shift(variety, plan, to, random_chance(variety->random, 0.5) ? given : -given);
}

static Plan scaled(const Variety *variety, const Plan *plan, double by) {
    Plan result = {0};
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        shift(variety, &result, change->handle, (int)(change->centimetres * by));
    return result;
}

static Change pick_change(const Variety *variety, const Plan *plan) {
    return plan->changes[random_int(variety->random, 0, plan->count - 1)];
}

static void vary_once(const Variety *variety, Plan *plan, int price_cap) {
    int way = random_int(variety->random, 0, 99);
    if (plan->count == 0 || way < 22) {
        shift_anyhow(variety, plan, variety_pick_handle(variety), price_cap);
        return;
    }
    Change change = pick_change(variety, plan);
    if (way < 55) {
        shift_anyhow(variety, plan, change.handle, price_cap);
    } else if (way < 63) {
        plan_set(plan, change.handle, 0);
    } else if (way < 73) {
        trade(variety, plan, change, pick_change(variety, plan).handle);
    } else if (way < 83) {
        const Lattice *lattice = lattice_of(variety);
        int neighbour = handle_near(variety, lattice_place(lattice, lattice_point(lattice, change.handle)));
        trade(variety, plan, change, neighbour >= 0 ? neighbour : variety_pick_handle(variety));
    } else if (way < 91) {
        trade(variety, plan, change, variety_pick_handle(variety));
    } else if (way < 95) {
        *plan = scaled(variety, plan, 1 + 0.15 * random_bell(variety->random));
    } else {
        Plan before = *plan;
        for (int i = 0; i < before.count; i++)
            shift(variety, plan, before.changes[i].handle, pick_step(variety, 12));
    }
}

Plan vary_plan(const Variety *variety, Plan plan, int price_cap) {
    do
        vary_once(variety, &plan, price_cap);
    while (random_chance(variety->random, 0.35));
    plan_trim(&plan, variety->most_moves);
    int price = plan_price(&plan);
    return price > price_cap ? scaled(variety, &plan, (double)price_cap / price) : plan;
}

Plan vary_plan_slightly(const Variety *variety, Plan plan) {
    for (int left = random_int(variety->random, 1, 3); left > 0 && plan.count > 0; left--) {
        int handle = pick_change(variety, &plan).handle;
        shift(variety, &plan, handle, pick_step(variety, 6));
    }
    return plan;
}
