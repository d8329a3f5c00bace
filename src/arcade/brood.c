#include "arcade/brood.h"

#include "blob/breed.h"

static void begin_life(Beast *beast, int mother, int father) {
    beast->traits = traits_of(&beast->shape);
    beast->mother = mother;
    beast->father = father;
    beast->ticks_alive = beast->ticks_safe = beast->meals = 0;
}

void brood_found(Brood *brood, int count, Random *random) {
    brood->count = count;
    brood->parent_count = 0;
    for (Beast *beast = brood->beasts; beast < brood->beasts + count; beast++) {
        breed_founder(random, &beast->shape);
        begin_life(beast, -1, -1);
    }
}

// In seconds survived, with what meals and safety are worth. Survival and meals alone are mostly luck: who stood
// nearest.
static double beast_fitness(const Beast *beast, const Tuning *tuning) {
    return (beast->ticks_alive + tuning->safety_worth * beast->ticks_safe) * TICK + tuning->meal_worth * beast->meals;
}

static void choose_parents(Brood *brood, const Tuning *tuning) {
    bool chosen[MAX_BROOD] = {0};
    brood->parent_count = int_min(PARENTS, brood->count);
    for (int rank = 0; rank < brood->parent_count; rank++) {
        int best = -1;
        for (int i = 0; i < brood->count; i++)
            if (!chosen[i] &&
                (best < 0 || beast_fitness(&brood->beasts[i], tuning) > beast_fitness(&brood->beasts[best], tuning)))
                best = i;
        chosen[best] = true;
        brood->parents[rank] = brood->beasts[best];
    }
}

void brood_breed(Brood *brood, const Tuning *tuning, int count, Random *random) {
    // The best parent has a part in most children.
    static const int COUPLES[][2] = {{0, 1}, {0, 2}, {1, 0}, {2, 1}, {0, 0}};
    choose_parents(brood, tuning);
    brood->count = count;
    for (int i = 0; i < count; i++) {
        const int *couple = COUPLES[i % COUNT_OF(COUPLES)];
        int mother = couple[0] % brood->parent_count, father = couple[1] % brood->parent_count;
        breed_child(&brood->parents[mother].shape, &brood->parents[father].shape, random, &brood->beasts[i].shape);
        begin_life(&brood->beasts[i], mother, father);
    }
}

double trait_value(const Traits *traits, Trait trait, const Tuning *tuning, int wave) {
    double value = tuning->gifts[trait].base + tuning->gifts[trait].gain * traits->shares[trait];
    if (trait == TRAIT_TOUGHNESS)
        return lesser(value * ramp_at(tuning->hide, wave), tuning->max_toughness);
    return trait == TRAIT_SPEED ? value * ramp_at(tuning->pace, wave) : value;
}
