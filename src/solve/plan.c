#include "solve/plan.h"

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
