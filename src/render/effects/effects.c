#include "render/effects/effects.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "ground/surface.h"
#include "render/mesh/sprites.h"

enum { MAX_PARTICLES = 900, MAX_SPLATS = 120 };
#define SPLAT_TIME 9.0 // seconds

typedef struct Particle {
    Sprite sprite;
    Colour colour;
    Vec3 at, velocity;
    double radius, growth; // metres; how many times larger it ends
    double weight, drag;   // its share of gravity; the share of its speed lost in a second
    double age, life;
    bool shines, lies_flat, splats;
} Particle;

typedef struct Splat {
    Vec2 at, heading;
    Colour colour;
    double radius, left;
} Splat;

struct Effects {
    Random random;
    Comfort comfort;
    Particle particles[MAX_PARTICLES];
    int count;
    Splat splats[MAX_SPLATS];
    int next_splat;
    BallTrack tracks[MAX_TEES];
    double shake, time;
    Sprites sprites;
};

Effects *effects_create(void) {
    Effects *effects = NEW(Effects, 1);
    effects_reset(effects);
    return effects;
}

void effects_destroy(Effects *effects) {
    if (effects)
        sprites_free(&effects->sprites);
    free(effects);
}

void effects_set_comfort(Effects *effects, Comfort comfort) {
    effects->comfort = comfort;
}

void effects_reset(Effects *effects) {
    effects->count = 0;
    for (int i = 0; i < MAX_TEES; i++)
        effects->tracks[i] = ball_track_make();
    effects->shake = 0;
    for (int i = 0; i < MAX_SPLATS; i++)
        effects->splats[i].left = 0;
}

static void add(Effects *effects, Particle particle) {
    if (effects->count < MAX_PARTICLES)
        effects->particles[effects->count++] = particle;
}

// Throws varied copies every way at up to `speed`, on top of the particle's own velocity.
static void burst(Effects *effects, Particle particle, int count, double speed) {
    Random *random = &effects->random;
    for (int i = 0; i < count; i++) {
        Particle copy = particle;
        Vec3 way = {random_bell(random), fabs(random_bell(random)), random_bell(random)};
        copy.velocity = vec3_add_scaled(particle.velocity, vec3_unit(way), speed * random_real(random, 0.35, 1));
        copy.radius *= random_real(random, 0.55, 1.3);
        copy.life *= random_real(random, 0.7, 1.2);
        add(effects, copy);
    }
}

static void ring(Effects *effects, Vec3 at, Colour colour, double radius) {
    add(effects, (Particle){.sprite = SPRITE_SHOCK,
                            .colour = colour,
                            .at = at,
                            .radius = radius / 6,
                            .growth = 6,
                            .life = 0.45,
                            .lies_flat = true});
}

static void flash(Effects *effects, Vec3 at, Colour colour, double radius) {
    add(effects, (Particle){.sprite = SPRITE_GLOW,
                            .colour = colour_fade(colour, effects->comfort.reduce_flash ? 0.2 : 1),
                            .at = at,
                            .radius = radius / 2,
                            .growth = 2,
                            .life = 0.3,
                            .shines = true});
}

static void sparkle(Effects *effects, Vec3 at, Colour colour, int count, double speed) {
    burst(effects,
          (Particle){.sprite = SPRITE_SPARK,
                     .colour = colour,
                     .at = at,
                     .radius = 0.16,
                     .growth = 0.2,
                     .weight = 0.25,
                     .drag = 2.5,
                     .life = 0.7},
          count, speed);
}

static void dust(Effects *effects, Vec3 at, Colour colour, int count, double size) {
    burst(effects,
          (Particle){.sprite = SPRITE_GLOW,
                     .colour = colour_fade(colour, 0.6),
                     .at = at,
                     .radius = size,
                     .growth = 2,
                     .weight = -0.1,
                     .drag = 4,
                     .life = 0.7},
          count, 7 * size);
}

static void spray(Effects *effects, Vec3 at, Colour colour, int count, double size) {
    burst(effects,
          (Particle){.sprite = SPRITE_DROP,
                     .colour = colour,
                     .at = at,
                     .velocity = {0, 1.5, 0},
                     .radius = 0.1 * size,
                     .growth = 0.8,
                     .weight = 1,
                     .life = 1.7,
                     .splats = true},
          count, 5);
}

static void explode(Effects *effects, const Event *event) {
    bool blast = event->kind == BLOB_BOMBER;
    double size = lesser(event->size, 3);
    Colour colour = blast ? colour_hex(0xff9a2a) : blob_colour(event->kind);
    spray(effects, event->at, blob_colour(event->kind), 22, size);
    if (blast)
        dust(effects, event->at, colour_hex(0x403848), 7, 0.55);
    ring(effects, event->at, colour_mix(colour, WHITE, 0.6), blast ? 2.7 : 1.7 * size);
    flash(effects, event->at, colour, blast ? 3 : 1.7 * size);
    flash(effects, event->at, WHITE, blast ? 1.6 : size);
    sparkle(effects, event->at, blast ? colour_hex(0xffd23e) : WHITE, blast ? 18 : 8, blast ? 10 : 6);
    effects->shake = lesser(effects->shake + (blast ? 0.9 : 0.5), 1.2);
}

static void celebrate(Effects *effects, Vec3 at) {
    static const Colour CONFETTI[] = {HEX(0xffcf48), HEX(0xff6f9a), HEX(0x62c8ff), HEX(0x7be05a), HEX(0xffffff)};
    ring(effects, at, WHITE, 2);
    flash(effects, at, CONFETTI[0], 1.5);
    for (int i = 0; i < COUNT_OF(CONFETTI); i++)
        burst(effects,
              (Particle){.sprite = i % 2 ? SPRITE_SPARK : SPRITE_DISC,
                         .colour = CONFETTI[i],
                         .at = at,
                         .velocity = {0, 5.5, 0},
                         .radius = i % 2 ? 0.13 : 0.055,
                         .growth = 0.7,
                         .weight = 0.4,
                         .drag = 1.9,
                         .life = 2.4},
              18, 4.5);
}

void effects_dust(Effects *effects, const Attempt *attempt, Vec3 at, double amount) {
    if (amount > 0.1)
        dust(effects, at, PALETTES[attempt->playfield->level->world].soil, 1, 0.2 * amount);
}

const BallTrack *effects_ball_tracks(const Effects *effects) {
    return effects->tracks;
}

void effects_notice(Effects *effects, const Attempt *attempt, const Event *event) {
    const Palette *palette = &PALETTES[attempt->playfield->level->world];
    switch (event->type) {
    case EVENT_POP:
        explode(effects, event);
        break;
    case EVENT_COIN:
        sparkle(effects, event->at, colour_hex(0xffd93d), 12, 4);
        flash(effects, event->at, colour_hex(0xffd93d), 0.7);
        break;
    case EVENT_PAD:
        ring(effects, event->at, pad_colour(event->pad), 1.2);
        sparkle(effects, event->at, pad_colour(event->pad), 8, 3);
        break;
    case EVENT_LAND:
    case EVENT_WALL:
        dust(effects, event->at, event->type == EVENT_LAND ? palette->lawn : WHITE, (int)lesser(event->speed * 1.5, 6),
             0.16);
        break;
    case EVENT_JELLY:
    case EVENT_MERGE:
    case EVENT_EAT:
        ring(effects, event->at, blob_colour(event->kind), 1.1 * event->size);
        break;
    case EVENT_END:
        if (event->outcome == OUTCOME_HOLED) {
            celebrate(effects, event->at);
        } else if (event->outcome == OUTCOME_DROWNED) {
            ring(effects, event->at, WHITE, 1.1);
            spray(effects, event->at, palette->shallow, 14, 0.6);
        }
        break;
    default:
        break;
    }
}

// Returns whether it lives on.
static bool move_particle(Effects *effects, Particle *particle, const Attempt *attempt, double seconds) {
    const Level *level = attempt->playfield->level;
    particle->age += seconds;
    particle->velocity = vec3_scale(particle->velocity, exp(-particle->drag * seconds));
    particle->velocity.y -= 11 * particle->weight * seconds;
    particle->at = vec3_add_scaled(particle->at, particle->velocity, seconds);
    Vec2 place = vec3_on_map(particle->at);
    if (!particle->splats || particle->velocity.y > 0 ||
        !lattice_has_room(&attempt->ground.lattice, place, 2 * particle->radius))
        return particle->age < particle->life;
    double height = surface_height(&attempt->ground.lattice, place);
    if (particle->at.y > height)
        return particle->age < particle->life;
    if (!level->has_water || height > level->water) {
        effects->splats[effects->next_splat] = (Splat){place, vec2_unit(vec3_on_map(particle->velocity)),
                                                       particle->colour, 2.4 * particle->radius, SPLAT_TIME};
        effects->next_splat = (effects->next_splat + 1) % MAX_SPLATS;
    }
    return false;
}

void effects_update(Effects *effects, const Attempt *attempt, double seconds) {
    int kept = 0;
    for (int i = 0; i < effects->count; i++)
        if (move_particle(effects, &effects->particles[i], attempt, seconds))
            effects->particles[kept++] = effects->particles[i];
    effects->count = kept;
    for (int i = 0; i < MAX_SPLATS; i++)
        effects->splats[i].left -= seconds;
    for (int i = 0; i < attempt->state.ball_count; i++)
        ball_track_follow(&effects->tracks[i], &attempt->state, i);
    effects->time += seconds;
    effects->shake *= exp(-7 * seconds);
}

void effects_draw_splats(Effects *effects, const Viewpoint *view, const Lattice *ground) {
    effects->sprites.count = 0;
    effects->sprites.shines = false;
    for (const Splat *splat = effects->splats; splat < effects->splats + MAX_SPLATS; splat++)
        if (splat->left > 0)
            sprites_drape(&effects->sprites, ground, SPRITE_SPLAT, splat->at,
                          splat->radius * smooth_step(0.4 + 6 * (SPLAT_TIME - splat->left)), splat->heading,
                          colour_fade(splat->colour, 0.85 * smooth_step(splat->left / 2)));
    sprites_draw(&effects->sprites, view, DRAW_BLENDED, 1);
}

void effects_draw(Effects *effects, const Viewpoint *view) {
    Sprites *sprites = &effects->sprites;
    sprites->count = 0;
    sprites->shines = false;
    for (const Particle *particle = effects->particles; particle < effects->particles + effects->count; particle++) {
        double share = particle->age / particle->life,
               radius = particle->radius * lerp(1, particle->growth, 1 - square(1 - share));
        Colour colour = colour_fade(particle->colour, smooth_step((1 - share) * (particle->growth > 1 ? 1.2 : 4)));
        sprites->shines = particle->shines;
        if (particle->lies_flat)
            sprites_add(sprites, particle->sprite, particle->at, (Vec3){radius, 0, 0}, (Vec3){0, 0, radius}, colour);
        else
            sprites_face(sprites, view, particle->sprite, particle->at, radius, colour);
    }
    sprites_draw(sprites, view, DRAW_BLENDED, 1);
}

Vec3 effects_shake(const Effects *effects) {
    double time = effects->time;
    return vec3_scale((Vec3){sin(61 * time), sin(73 * time), sin(53 * time)},
                      effects->comfort.reduce_shake ? 0 : 0.007 * effects->shake);
}
