#include "blob/breed.h"

#include "base/text.h"
#include "blob/genome.h"
#include "blob/traits.h"

enum { TRIES = 24 };

static void christen(Shape *shape, Random *random) {
    static const char *const STARTS[] = {"Bl", "Gl", "Sn", "W", "Z", "M", "Fl", "Gr", "P", "Squ", "D", "N", "B", "Tr"};
    static const char *const MIDDLES[] = {"ob", "ub", "ig", "omp", "izz", "ump", "ell", "ook", "ink", "ud", "amb"};
    static const char *const ENDS[] = {"le", "o", "y", "er", "it", "us", "a", "in", "et", "on"};
    const char *start = STARTS[random_int(random, 0, COUNT_OF(STARTS) - 1)];
    const char *middle = MIDDLES[random_int(random, 0, COUNT_OF(MIDDLES) - 1)];
    const char *end = ENDS[random_int(random, 0, COUNT_OF(ENDS) - 1)];
    snprintf(shape->name, sizeof shape->name, "%s%s%s", start, middle, end);
}

static bool builds_sound(const Genome *genome, Shape *shape) {
    genome_build(genome, shape);
    return traits_of(shape).flaw == FLAW_NONE;
}

void breed_founder(Random *random, Shape *child) {
    Genome genome;
    do {
        genome.girth = random_real(random, 0.24, 0.38);
        for (int kind = 0; kind < PART_COUNT; kind++)
            genome.parts[kind] = part_grow(kind, genome.girth, random);
    } while (!builds_sound(&genome, child));
    christen(child, random);
}

// Each part comes whole from one parent, so that a child is seen to have its mother's legs and its father's horns.
static Genome cross(const Genome parents[2], Random *random) {
    double girth = lerp(parents[0].girth, parents[1].girth, random_real(random, 0, 1));
    Genome child = {.girth = clamp(girth + 0.03 * random_bell(random), THINNEST_GIRTH, STOUTEST_GIRTH)};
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
static void mutate(Genome *genome, Random *random) {
    int chosen = random_int(random, 0, PART_COUNT - 1);
    for (int kind = 0; kind < PART_COUNT; kind++) {
        Part *part = &genome->parts[kind];
        if (kind != chosen)
            resize(part, kind, genome->girth, random_real(random, 0.94, 1.06));
        else if (part->count == 0 || random_chance(random, 0.3))
            *part = part_grow(kind, genome->girth, random);
        else
            resize(part, kind, genome->girth, random_chance(random, 0.5) ? 1.25 : 0.8);
    }
}

void breed_child(const Shape *mother, const Shape *father, Random *random, Shape *child) {
    Genome parents[2] = {genome_read(mother), genome_read(father)};
    for (int attempt = 0; attempt < TRIES; attempt++) {
        Genome genome = cross(parents, random);
        // Parents drawn by hand may have parts that fit no torso, so later tries change more.
        for (int change = 0; change <= attempt / 4; change++)
            mutate(&genome, random);
        if (builds_sound(&genome, child)) {
            christen(child, random);
            return;
        }
    }
    breed_founder(random, child);
}

static void seat(Shape *fused, const Shape *part, double x, double scale) {
    for (int i = 0; i < part->count && fused->count < MAX_METABALLS; i++) {
        Metaball ball = part->balls[i];
        fused->balls[fused->count++] =
            (Metaball){vec3_add_scaled((Vec3){x, 0, -0.3 * fabs(x)}, ball.at, scale), ball.radius * scale, ball.weight};
    }
}

void breed_fuse(const Shape *const parts[3], Shape *fused) {
    const double middle = 0.9, side = 0.62;
    *fused = (Shape){.threshold = DEFAULT_THRESHOLD};
    snprintf(fused->name, sizeof fused->name, "Great %.64s", parts[0]->name);
    seat(fused, parts[0], 0, middle);
    for (int i = 1; i <= 2; i++) {
        double apart = middle * genome_read(parts[0]).girth + 0.7 * side * genome_read(parts[i]).girth;
        seat(fused, parts[i], i == 1 ? apart : -apart, side);
    }
}
