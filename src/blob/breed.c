#include "blob/breed.h"

#include "base/text.h"
#include "blob/genome.h"
#include "blob/traits.h"

static void give_name(Shape *shape, Random *random) {
    static const char *const STARTS[] = {"Bl", "Gl", "Sn", "W", "Z", "M", "Fl", "Gr", "P", "Squ", "D", "N", "B", "Tr"};
    static const char *const MIDDLES[] = {"ob", "ub", "ig", "omp", "izz", "ump", "ell", "ook", "ink", "ud", "amb"};
    static const char *const ENDS[] = {"le", "o", "y", "er", "it", "us", "a", "in", "et", "on"};
    const char *start = STARTS[random_int(random, 0, COUNT_OF(STARTS) - 1)];
    const char *middle = MIDDLES[random_int(random, 0, COUNT_OF(MIDDLES) - 1)];
    const char *end = ENDS[random_int(random, 0, COUNT_OF(ENDS) - 1)];
    snprintf(shape->name, sizeof shape->name, "%s%s%s", start, middle, end);
}

static bool builds_sound(const BreedingRules *rules, const Genome *genome, Shape *shape) {
    genome_build(rules, genome, shape);
    shape->has_colour = false;
    shape->colour = 0;
    return traits_under(rules, shape).flaw == FLAW_NONE;
}

void breed_founder_under(const BreedingRules *rules, Random *random, Shape *child) {
    Genome genome;
    do {
        genome.girth = random_real(random, rules->founder_girth.low, rules->founder_girth.high);
        for (int kind = 0; kind < PART_COUNT; kind++)
            genome.parts[kind] = part_grow(rules, kind, genome.girth, random);
    } while (!builds_sound(rules, &genome, child));
    give_name(child, random);
}

// Each part comes whole from one parent, so that a child is seen to have its mother's legs and its father's horns.
static Genome cross(const BreedingRules *rules, const Genome parents[2], Random *random) {
    double girth = lerp(parents[0].girth, parents[1].girth, random_real(random, 0, 1));
    Genome child = {.girth =
                        clamp(girth + rules->girth_spread * random_bell(random), rules->girth.low, rules->girth.high)};
    for (int kind = 0; kind < PART_COUNT; kind++) {
        const Genome *parent = &parents[random_int(random, 0, 1)];
        child.parts[kind] = part_graft(parent->parts[kind], kind, parent->girth, child.girth);
    }
    return child;
}

// Grows or shrinks a part about the place where it leaves the torso.
static void resize(Part *part, PartKind kind, double girth, double by) {
    for (Metaball *ball = part->balls; ball < part->balls + part->count; ball++) {
        Vec3 outward = {ball->at.x, kind == PART_LEGS ? 0 : ball->at.y, ball->at.z};
        double beyond = greater(0, vec3_length(outward) - girth);
        ball->at = vec3_add_scaled(ball->at, vec3_unit(outward), beyond * (by - 1));
        ball->radius *= kind == PART_LEGS ? sqrt(by) : by;
    }
}

// One part always changes plainly, and the others a little.
static void mutate(const BreedingRules *rules, Genome *genome, Random *random) {
    int chosen = random_int(random, 0, PART_COUNT - 1);
    for (int kind = 0; kind < PART_COUNT; kind++) {
        Part *part = &genome->parts[kind];
        if (kind != chosen)
            resize(part, kind, genome->girth, random_real(random, rules->slight_change.low, rules->slight_change.high));
        else if (part->count == 0 || random_chance(random, rules->regrow_chance))
            *part = part_grow(rules, kind, genome->girth, random);
        else
            resize(part, kind, genome->girth, random_chance(random, 0.5) ? rules->growth : rules->shrinkage);
    }
}

void breed_child_under(const BreedingRules *rules, const Shape *mother, const Shape *father, Random *random,
                       Shape *child) {
    Genome parents[2] = {genome_read(rules, mother), genome_read(rules, father)};
    for (int attempt = 0; attempt < rules->tries; attempt++) {
        Genome genome = cross(rules, parents, random);
        // Parents drawn by hand may have parts that fit no torso, so later tries change more.
        for (int change = 0; change <= attempt / rules->tries_a_change; change++)
            mutate(rules, &genome, random);
        if (builds_sound(rules, &genome, child)) {
            give_name(child, random);
            return;
        }
    }
    breed_founder_under(rules, random, child);
}

static void seat(const BreedingRules *rules, Shape *fused, const Shape *part, double x, double scale) {
    for (int i = 0; i < part->count && fused->count < MAX_METABALLS; i++) {
        Metaball ball = part->balls[i];
        fused->balls[fused->count++] =
            (Metaball){vec3_add_scaled((Vec3){x, 0, -rules->fused_lag * fabs(x)}, ball.at, scale), ball.radius * scale,
                       ball.weight};
    }
}

void breed_fuse(const BreedingRules *rules, const Shape *const parts[3], Shape *fused) {
    double middle = rules->fused_middle;
    double side = rules->fused_side;
    *fused = (Shape){.threshold = rules->threshold};
    snprintf(fused->name, sizeof fused->name, "Great %.64s", parts[0]->name);
    seat(rules, fused, parts[0], 0, middle);
    for (int i = 1; i <= 2; i++) {
        double apart = middle * genome_read(rules, parts[0]).girth +
                       rules->fused_overlap * side * genome_read(rules, parts[i]).girth;
        seat(rules, fused, parts[i], i == 1 ? apart : -apart, side);
    }
}
