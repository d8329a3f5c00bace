#include "solve/search/plan.h"

#include <stdlib.h>

static int find(const Plan *plan, int handle) {
    int i = 0;
    while (i < plan->count && plan->changes[i].handle != handle)
        i++;
    return i;
}

int plan_get(const Plan *plan, int handle) {
    int i = find(plan, handle);
    return i < plan->count ? plan->changes[i].centimetres : 0;
}

bool plan_set(Plan *plan, int handle, int centimetres) {
    int i = find(plan, handle);
    if (centimetres == 0) {
        if (i < plan->count)
            plan->changes[i] = plan->changes[--plan->count];
        return true;
    }
    if (i == MAX_CHANGES)
        return false;
    plan->changes[i] = (Change){handle, centimetres};
    plan->count = int_max(plan->count, i + 1);
    return true;
}

int plan_price(const Plan *plan) {
    int price = 0;
    for (int i = 0; i < plan->count; i++)
        price += abs(plan->changes[i].centimetres);
    return price;
}

void plan_trim(Plan *plan, int most) {
    while (plan->count > most) {
        int smallest = 0;
        for (int i = 1; i < plan->count; i++)
            if (abs(plan->changes[i].centimetres) < abs(plan->changes[smallest].centimetres))
                smallest = i;
        plan->changes[smallest] = plan->changes[--plan->count];
    }
}

Plan plan_between(const Lattice *lattice, const int32_t *start, const int32_t *offsets, int most) {
    Plan plan = {0};
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        int centimetres = (offsets[handle] - start[handle]) / OFFSET_PER_CENTIMETRE;
        if (centimetres != 0) {
            plan_trim(&plan, MAX_CHANGES - 1);
            plan_set(&plan, handle, centimetres);
        }
    }
    plan_trim(&plan, most);
    return plan;
}
