#include "blob/genome.h"

#define BELLY 0.11        // the gap under a torso on legs
#define SIT 0.06          // how far one without sinks into the ground
#define OFF_MIDDLE 0.04   // nearer the middle than this, a ball has no twin
#define KNEE_HEIGHT 0.3   // no leg's ball is higher
#define LEAST_RADIUS 0.13 // smaller balls would not show

static double torso_height(const Genome *genome) {
    return genome->girth + (genome->parts[PART_LEGS].count ? BELLY : -SIT);
}

static void part_add(Part *part, Metaball ball) {
    if (part->count < MAX_PART_BALLS)
        part->balls[part->count++] = ball;
}

static PartKind kind_at(Vec3 from_torso, double over_ground) {
    if (from_torso.x > 0.12 && over_ground < KNEE_HEIGHT && from_torso.y < 0)
        return PART_LEGS;
    if (fabs(from_torso.z) < 0.55 * greater(from_torso.y, from_torso.x))
        return PART_CREST;
    return from_torso.z > 0 ? PART_HEAD : PART_TAIL;
}

static int largest_ball(const Shape *shape) {
    int largest = 0;
    for (int i = 1; i < shape->count; i++) {
        const Metaball *ball = &shape->balls[i], *best = &shape->balls[largest];
        if (ball->weight > 0 && (best->weight <= 0 || ball->radius > best->radius))
            largest = i;
    }
    return largest;
}

Genome genome_read(const Shape *shape) {
    int largest = largest_ball(shape);
    Metaball torso = shape->balls[largest];
    Genome genome = {.girth = clamp(torso.radius * SKIN_SHARE, THINNEST_GIRTH, STOUTEST_GIRTH)};
    if (shape->count == 0)
        return genome;
    double scale = genome.girth / (torso.radius * SKIN_SHARE), ground = torso.at.y;
    for (int i = 0; i < shape->count; i++)
        ground = lesser(ground, shape->balls[i].at.y - shape->balls[i].radius * SKIN_SHARE);
    ground = ground < -0.15 || ground > 0.15 ? ground : 0; // a body that does not stand is read as if it did

    for (int i = 0; i < shape->count; i++) {
        Metaball ball = shape->balls[i];
        double over_ground = (ball.at.y - ground) * scale;
        ball.at = vec3_scale(vec3_sub(ball.at, torso.at), scale);
        if (i == largest || ball.at.x < -OFF_MIDDLE)
            continue;
        PartKind kind = kind_at(ball.at, over_ground);
        ball.at.y = kind == PART_LEGS ? over_ground : ball.at.y;
        ball.radius *= scale;
        ball.weight = clamp(ball.weight, -1.5, 1.5);
        part_add(&genome.parts[kind], ball);
    }
    return genome;
}

// Whole millimetres keep a saved creature's file tidy.
static double tidy(double value) {
    return round_to_int(clamp(value, -100, 100) * 1000) / 1000.0;
}

static void shape_add(Shape *shape, Vec3 at, double radius, double weight) {
    shape->balls[shape->count++] = (Metaball){{tidy(at.x), tidy(at.y), tidy(at.z)}, tidy(radius), weight};
}

void genome_build(const Genome *genome, Shape *shape) {
    double height = torso_height(genome), torso_radius = genome->girth / SKIN_SHARE;
    shape->threshold = DEFAULT_THRESHOLD;
    shape->count = 0;
    shape_add(shape, (Vec3){0, height, 0}, torso_radius, 1);
    for (int kind = 0; kind < PART_COUNT; kind++) {
        for (int i = 0; i < genome->parts[kind].count; i++) {
            Metaball ball = genome->parts[kind].balls[i];
            // The torso stays the largest ball, which is how the next generation will know it.
            double radius = clamp(ball.radius, LEAST_RADIUS, 0.95 * torso_radius);
            Vec3 at = {ball.at.x > OFF_MIDDLE ? ball.at.x : 0, ball.at.y + (kind == PART_LEGS ? 0 : height), ball.at.z};
            shape_add(shape, at, radius, ball.weight);
            if (at.x > 0)
                shape_add(shape, (Vec3){-at.x, at.y, at.z}, radius, ball.weight);
        }
    }
}

Part part_graft(Part part, PartKind kind, double from_girth, double to_girth) {
    for (Metaball *ball = part.balls; ball < part.balls + part.count; ball++) {
        Vec3 outward = vec3_unit((Vec3){ball->at.x, kind == PART_LEGS ? 0 : ball->at.y, ball->at.z});
        ball->at = vec3_add_scaled(ball->at, outward, to_girth - from_girth);
    }
    return part;
}

static void add_lump(Part *part, Vec3 at, double skin) {
    part_add(part, (Metaball){at, skin / SKIN_SHARE, 1});
}

// A row of lumps that leaves the torso along `way` and curls toward `curl`, from one thickness to another.
static void add_limb(Part *part, double girth, Vec3 way, Vec3 curl, int lumps, double root, double tip) {
    way = vec3_unit(way);
    Vec3 at = vec3_scale(way, girth - 0.7 * root);
    double last = root;
    for (int i = 0; i < lumps; i++) {
        double skin = lumps > 1 ? lerp(root, tip, (double)i / (lumps - 1)) : root;
        at = vec3_add_scaled(at, way, i ? 0.72 * (last + skin) : skin);
        add_lump(part, at, skin);
        way = vec3_unit(vec3_add(way, curl));
        last = skin;
    }
}

static void grow_legs(Part *part, double girth, Random *random) {
    static const double FORWARD[][3] = {{0}, {0.1}, {0.8, -0.8}, {1.35, 0, -1.35}};
    static const int PAIRS[] = {0, 1, 2, 2, 2, 3};
    int pairs = PAIRS[random_int(random, 0, COUNT_OF(PAIRS) - 1)];
    double reach = random_real(random, 0.12, 0.24), foot = pairs == 1 ? 0.15 : 0.11;
    for (int pair = 0; pair < pairs; pair++) {
        Vec2 way = vec2_unit((Vec2){1, FORWARD[pairs][pair]});
        add_lump(part, vec2_at_height(vec2_scale(way, 0.9 * girth + 0.45 * reach), 0.24), 0.1);
        add_lump(part, vec2_at_height(vec2_scale(way, 0.9 * girth + reach), 0.08), foot);
    }
}

static void grow_head(Part *part, double girth, Random *random) {
    double rise = random_real(random, 0.2, 1.1), skin = random_real(random, 0.16, 0.22);
    Vec3 way = {0, rise, 1};
    switch (random_int(random, 0, 4)) {
    case 0: // a snout
        add_limb(part, girth, way, (Vec3){0, -0.7, 0}, 2, skin, 0.1);
        break;
    case 1: // a long neck
        add_limb(part, girth, way, (Vec3){0, 0.3, 0}, 2, 0.12, skin);
        break;
    case 2: // pincers
        add_limb(part, girth, (Vec3){0.75, 0.15, 1}, (Vec3){-0.6, 0, 0.2}, 2, 0.1, 0.13);
        break;
    default: // a round head, with ears or cheeks
        add_limb(part, girth, way, (Vec3){0, 0, 0}, 1, skin, skin);
        add_lump(part, vec3_add(part->balls[0].at, (Vec3){0.9 * skin, rise > 0.6 ? 0 : 0.9 * skin, 0.02}), 0.09);
    }
}

static void grow_crest(Part *part, double girth, Random *random) {
    int lumps = random_int(random, 2, 3);
    switch (random_int(random, 0, 6)) {
    case 0: // horns
        add_limb(part, girth, (Vec3){0.9, 1, 0}, (Vec3){-0.5, 0.4, 0}, lumps, 0.12, 0.08);
        break;
    case 1: // long ears
        add_limb(part, girth, (Vec3){0.5, 1, -0.1}, (Vec3){0.12, 0, 0}, lumps, 0.09, 0.12);
        break;
    case 2: // a stalk with a bulb
        add_limb(part, girth, (Vec3){0, 1, 0}, (Vec3){0, 0, 0.1}, lumps, 0.1, 0.16);
        break;
    case 3: // a spire
        add_limb(part, girth, (Vec3){0, 1, 0}, (Vec3){0, 0, -0.15}, lumps, 0.18, 0.09);
        break;
    case 4: // arms
        add_limb(part, girth, (Vec3){1, 0.45, 0}, (Vec3){0, 0.6, 0}, 2, 0.1, 0.12);
        break;
    default:
        break;
    }
}

static void grow_tail(Part *part, double girth, Random *random) {
    double rise = random_real(random, -0.1, 0.5);
    switch (random_int(random, 0, 4)) {
    case 0: // a whip
        add_limb(part, girth, (Vec3){0, rise, -1}, (Vec3){0, 0.45, 0}, 3, 0.13, 0.08);
        break;
    case 1: // a club
        add_limb(part, girth, (Vec3){0, rise, -1}, (Vec3){0, 0.6, 0}, 2, 0.1, 0.15);
        break;
    case 2: // an abdomen
        add_limb(part, girth, (Vec3){0, 0.5 * rise, -1}, (Vec3){0, 0, 0}, 1, 0.8 * girth, 0);
        break;
    case 3: // a fork
        add_limb(part, girth, (Vec3){0.4, 0.2 + rise, -1}, (Vec3){0.3, 0.2, 0}, 2, 0.1, 0.08);
        break;
    default:
        break;
    }
}

Part part_grow(PartKind kind, double girth, Random *random) {
    static void (*const GROW[PART_COUNT])(Part *, double, Random *) = {
        [PART_LEGS] = grow_legs, [PART_HEAD] = grow_head, [PART_CREST] = grow_crest, [PART_TAIL] = grow_tail};
    Part part = {0};
    GROW[kind](&part, girth, random);
    return part;
}
