#include "arcade/generation.h"

#include "blob/breed.h"

static void begin_life(Hunter *hunter, const ArcadeRules *rules, int mother, int father) {
    hunter->traits = traits_under(breeding_rules_of(rules->version), &hunter->shape);
    hunter->mother = mother;
    hunter->father = father;
    hunter->ticks_alive = hunter->ticks_safe = hunter->meals = 0;
}

void generation_found(Generation *generation, const ArcadeRules *rules, int count, Random *random) {
    generation->count = count;
    generation->parent_count = 0;
    for (Hunter *hunter = generation->hunters; hunter < generation->hunters + count; hunter++) {
        breed_founder_under(breeding_rules_of(rules->version), random, &hunter->shape);
        begin_life(hunter, rules, -1, -1);
    }
}

// In seconds survived, with what meals and safety are worth. Survival and meals alone are mostly luck: who stood
// nearest.
static double fitness(const Hunter *hunter, const ArcadeRules *rules) {
    return (hunter->ticks_alive + rules->safety_worth * hunter->ticks_safe) * TICK + rules->meal_worth * hunter->meals;
}

static void choose_parents(Generation *generation, const ArcadeRules *rules) {
    const Hunter *hunters = generation->hunters;
    bool chosen[MAX_HUNTERS] = {0};
    generation->parent_count = int_min(PARENTS, generation->count);
    for (int rank = 0; rank < generation->parent_count; rank++) {
        int best = -1;
        for (int i = 0; i < generation->count; i++)
            if (!chosen[i] && (best < 0 || fitness(&hunters[i], rules) > fitness(&hunters[best], rules)))
                best = i;
        chosen[best] = true;
        generation->parents[rank] = hunters[best];
    }
}

void generation_breed(Generation *generation, const ArcadeRules *rules, int count, Random *random) {
    choose_parents(generation, rules);
    generation->count = count;
    for (int i = 0; i < count; i++) {
        const int *couple = rules->couples[i % MAX_COUPLES];
        int mother = couple[0] % generation->parent_count;
        int father = couple[1] % generation->parent_count;
        breed_child_under(breeding_rules_of(rules->version), &generation->parents[mother].shape,
                          &generation->parents[father].shape, random, &generation->hunters[i].shape);
        begin_life(&generation->hunters[i], rules, mother, father);
    }
}

double trait_value(const Traits *traits, Trait trait, const ArcadeRules *rules, int wave) {
    double value = rules->trait_scales[trait].base + rules->trait_scales[trait].gain * traits->shares[trait];
    if (trait == TRAIT_TOUGHNESS)
        return lesser(value * ramp_at(rules->hide, wave), live_rules_of(rules->version)->max_toughness);
    return trait == TRAIT_SPEED ? value * ramp_at(rules->pace, wave) : value;
}
