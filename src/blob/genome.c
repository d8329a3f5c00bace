#include "blob/genome.h"

static double torso_height(const BreedingRules *rules, const Genome *genome) {
    return genome->girth + (genome->parts[PART_LEGS].count ? rules->belly : -rules->sit);
}

static void part_add(Part *part, Metaball ball) {
    if (part->count < MAX_PART_BALLS)
        part->balls[part->count++] = ball;
}

static PartKind kind_at(const BreedingRules *rules, Vec3 from_torso, double over_ground) {
    if (from_torso.x > rules->leg_from && over_ground < rules->leg_top && from_torso.y < 0)
        return PART_LEGS;
    if (fabs(from_torso.z) < rules->crest_slant * greater(from_torso.y, from_torso.x))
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

Genome genome_read(const BreedingRules *rules, const Shape *shape) {
    int largest = largest_ball(shape);
    Metaball torso = shape->balls[largest];
    Genome genome = {.girth = clamp(torso.radius * rules->skin_share, rules->girth.low, rules->girth.high)};
    if (shape->count == 0)
        return genome;
    double scale = genome.girth / (torso.radius * rules->skin_share), ground = torso.at.y;
    for (int i = 0; i < shape->count; i++)
        ground = lesser(ground, shape->balls[i].at.y - shape->balls[i].radius * rules->skin_share);
    if (fabs(ground) <= rules->standing)
        ground = 0;

    for (int i = 0; i < shape->count; i++) {
        Metaball ball = shape->balls[i];
        double over_ground = (ball.at.y - ground) * scale;
        ball.at = vec3_scale(vec3_sub(ball.at, torso.at), scale);
        if (i == largest || ball.at.x < -rules->off_middle)
            continue;
        PartKind kind = kind_at(rules, ball.at, over_ground);
        ball.at.y = kind == PART_LEGS ? over_ground : ball.at.y;
        ball.radius *= scale;
        ball.weight = clamp(ball.weight, -rules->most_weight, rules->most_weight);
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

void genome_build(const BreedingRules *rules, const Genome *genome, Shape *shape) {
    double height = torso_height(rules, genome), torso_radius = genome->girth / rules->skin_share;
    shape->threshold = rules->threshold;
    shape->count = 0;
    shape_add(shape, (Vec3){0, height, 0}, torso_radius, 1);
    for (int kind = 0; kind < PART_COUNT; kind++) {
        for (int i = 0; i < genome->parts[kind].count; i++) {
            Metaball ball = genome->parts[kind].balls[i];
            // The torso stays the largest ball, which is how the next generation will know it.
            double radius = clamp(ball.radius, rules->least_radius, rules->most_radius * torso_radius);
            Vec3 at = {ball.at.x > rules->off_middle ? ball.at.x : 0, ball.at.y + (kind == PART_LEGS ? 0 : height),
                       ball.at.z};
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

static void add_lump(const BreedingRules *rules, Part *part, Vec3 at, double skin) {
    part_add(part, (Metaball){at, skin / rules->skin_share, 1});
}

static double draw(Random *random, Interval interval) {
    return interval.high > interval.low ? random_real(random, interval.low, interval.high) : interval.low;
}

static Part grow_legs(const BreedingRules *rules, double girth, Random *random) {
    const LegDesigns *legs = &rules->legs;
    Part part = {0};
    int pairs = legs->pairs[random_int(random, 0, LEG_CHOICES - 1)];
    double reach = draw(random, legs->reach);
    for (int pair = 0; pair < pairs; pair++) {
        Vec2 way = vec2_unit((Vec2){1, legs->forward[pairs][pair]});
        Vec2 knee = vec2_scale(way, legs->hip * girth + legs->knee_reach * reach);
        Vec2 foot = vec2_scale(way, legs->hip * girth + reach);
        add_lump(rules, &part, vec2_at_height(knee, legs->knee_height), legs->knee_thickness);
        add_lump(rules, &part, vec2_at_height(foot, legs->foot_height), pairs == 1 ? legs->lone_foot : legs->foot);
    }
    return part;
}

static double thickness_of(Thickness thickness, double drawn, double girth) {
    return thickness.fixed + thickness.of_drawn * drawn + thickness.of_girth * girth;
}

static Part grow_limb(const BreedingRules *rules, const PartDesigns *designs, double girth, Random *random) {
    double rise = draw(random, designs->rise);
    double thickness = draw(random, designs->thickness);
    int lumps = designs->lumps.high > 0 ? random_int(random, (int)designs->lumps.low, (int)designs->lumps.high) : 0;
    const LimbDesign *limb = &designs->limbs[random_int(random, 0, designs->count - 1)];
    if (limb->lumps != AS_DRAWN)
        lumps = limb->lumps;
    double root = thickness_of(limb->root, thickness, girth);
    double tip = thickness_of(limb->tip, thickness, girth);
    Vec3 way = vec3_unit((Vec3){limb->way.x, limb->way.y + limb->rises * rise, limb->way.z});
    Vec3 at = vec3_scale(way, girth - rules->limb_sink * root);
    double last = root;
    Part part = {0};
    for (int i = 0; i < lumps; i++) {
        double skin = lumps > 1 ? lerp(root, tip, (double)i / (lumps - 1)) : root;
        at = vec3_add_scaled(at, way, i > 0 ? rules->limb_stride * (last + skin) : skin);
        add_lump(rules, &part, at, skin);
        way = vec3_unit(vec3_add(way, limb->curl));
        last = skin;
    }
    if (limb->has_ears) {
        double offset = rules->ear_offset * thickness;
        Vec3 ear = {offset, rise > rules->cheeks_from ? 0 : offset, rules->ear_forward};
        add_lump(rules, &part, vec3_add(at, ear), rules->ear_thickness);
    }
    return part;
}

Part part_grow(const BreedingRules *rules, PartKind kind, double girth, Random *random) {
    if (kind == PART_LEGS)
        return grow_legs(rules, girth, random);
    return grow_limb(rules, &rules->parts[kind], girth, random);
}
