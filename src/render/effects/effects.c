#include "render/effects/effects.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"
#include "render/blobs/blob_meshes.h"
#include "render/effects/particles.h"
#include "render/things/door_signs.h"

#define EMISSION_TIME 0.03 // seconds between two puffs of whatever goes on
#define MOST_LATE 0.1      // after a longer frame, the puffs that were missed stay missed

struct Effects {
    Comfort comfort;
    Particles particles;
    BallTrack tracks[MAX_TEES];
    Vec2 drag_at;
    double drag; // from 0 to 1: how hard the ground was lately dragged there
    double until_emission;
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
    particles_clear(&effects->particles);
    for (int i = 0; i < MAX_TEES; i++)
        effects->tracks[i] = ball_track_make();
    effects->shake = 0;
}

static void ring(Effects *effects, Vec3 at, Colour colour, double radius) {
    particles_add(&effects->particles, (Particle){.sprite = SPRITE_SHOCK,
                                                  .colour = colour,
                                                  .at = at,
                                                  .radius = radius / 6,
                                                  .growth = 6,
                                                  .life = 0.45,
                                                  .lies_flat = true});
}

static void flash(Effects *effects, Vec3 at, Colour colour, double radius) {
    particles_add(&effects->particles,
                  (Particle){.sprite = SPRITE_GLOW,
                             .colour = colour_fade(colour, effects->comfort.reduce_flash ? 0.2 : 1),
                             .at = at,
                             .radius = radius / 2,
                             .growth = 2,
                             .life = 0.3,
                             .shines = true});
}

static void sparkle(Effects *effects, Vec3 at, Colour colour, int count, double speed) {
    particles_burst(&effects->particles,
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
    particles_burst(&effects->particles,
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
    particles_burst(&effects->particles,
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

static void celebrate(Effects *effects, Vec3 at) {
    static const Colour CONFETTI[] = {HEX(0xffcf48), HEX(0xff6f9a), HEX(0x62c8ff), HEX(0x7be05a), HEX(0xffffff)};
    ring(effects, at, WHITE, 2);
    flash(effects, at, CONFETTI[0], 1.5);
    for (int i = 0; i < COUNT_OF(CONFETTI); i++)
        particles_burst(&effects->particles,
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

static Colour colour_of_blob(const Attempt *attempt, const Event *event) {
    return blob_colour_in(attempt, &attempt->state.blobs[event->index]);
}

static void shake(Effects *effects, double amount) {
    effects->shake = lesser(effects->shake + amount, 1.2);
}

static void show_blast(Effects *effects, const Attempt *attempt, const Event *event) {
    const Colour fire = HEX(0xff9a2a);
    spray(effects, event->at, colour_of_blob(attempt, event), 22, lesser(event->size, 3));
    dust(effects, event->at, colour_hex(0x403848), 7, 0.55);
    ring(effects, event->at, colour_mix(fire, WHITE, 0.6), 2.7);
    flash(effects, event->at, fire, 3);
    flash(effects, event->at, WHITE, 1.6);
    sparkle(effects, event->at, colour_hex(0xffd23e), 18, 10);
    shake(effects, 0.9);
}

// Something that is knocked off, and tumbles away.
static void toss(Effects *effects, Sprite sprite, Vec3 at, Colour colour) {
    particles_add(&effects->particles, (Particle){.sprite = sprite,
                                                  .colour = colour,
                                                  .at = at,
                                                  .velocity = {0.6, 5.5, 0},
                                                  .radius = 0.32,
                                                  .growth = 1,
                                                  .weight = 0.7,
                                                  .life = 1.1});
}

static void show_pop(Effects *effects, const Attempt *attempt, const Event *event) {
    if (attempt->state.blobs[event->index].is_guard)
        toss(effects, SPRITE_CROWN, event->at, GOLD);
    if (BLOB_KINDS[event->kind].explodes) {
        show_blast(effects, attempt, event);
        return;
    }
    double size = lesser(event->size, 3);
    Colour colour = colour_of_blob(attempt, event);
    spray(effects, event->at, colour, 22, size);
    ring(effects, event->at, colour_mix(colour, WHITE, 0.6), 1.7 * size);
    flash(effects, event->at, colour, 1.7 * size);
    flash(effects, event->at, WHITE, size);
    sparkle(effects, event->at, WHITE, 8, 6);
    shake(effects, 0.5);
}

static void show_blow(Effects *effects, const Attempt *attempt, const Event *event) {
    double size = lesser(event->size, 3);
    spray(effects, event->at, colour_of_blob(attempt, event), 10, 0.7 * size);
    ring(effects, event->at, WHITE, 1.4 * size);
    flash(effects, event->at, WHITE, size);
    toss(effects, SPRITE_HEART, event->at, colour_hex(0xff4d6a));
    shake(effects, 0.6);
}

static void show_burst(Effects *effects, Vec3 at, Colour colour, double radius) {
    ring(effects, at, colour, radius);
    sparkle(effects, at, colour, (int)(8 * radius), 2.6 * radius);
}

// Sparks fly from a goal that is met to the cup that it helps to open.
static void send_sparks_to_cup(Effects *effects, const Attempt *attempt, Vec3 from, Colour colour) {
    enum { SPARKS = 5 };
    Vec2 cup = attempt->state.cups[0];
    Vec3 way = vec3_sub(vec2_at_height(cup, surface_height(&attempt->ground.lattice, cup) + 0.8), from);
    for (int i = 0; i < SPARKS; i++) {
        double life = 0.55 + 0.06 * i;
        Particle spark = {.sprite = SPRITE_SPARK,
                          .colour = colour,
                          .at = from,
                          .radius = 0.3 - 0.03 * i,
                          .growth = 0.9,
                          .weight = 2,
                          .life = life,
                          .velocity = vec3_scale(way, 1 / life)};
        spark.velocity.y += 0.5 * PARTICLE_GRAVITY * spark.weight * life;
        particles_add(&effects->particles, spark);
    }
}

static void show_beacon(Effects *effects, const Attempt *attempt, const Event *event) {
    const Beacon *beacon = &attempt->playfield->level->beacons[event->index];
    Colour colour = beacon->ball > 0 ? ball_colour(beacon->ball - 1) : BEACON_COLOUR;
    Vec3 at = vec2_at_height(beacon->at, event->at.y + 0.2);
    show_burst(effects, at, colour, 1.8);
    flash(effects, at, colour, 1.5);
    send_sparks_to_cup(effects, attempt, at, colour_mix(colour, WHITE, 0.5));
}

static void show_cups_opening(Effects *effects, const Attempt *attempt) {
    for (int i = 0; i < attempt->playfield->level->cup_count; i++) {
        Vec2 cup = attempt->state.cups[i];
        Vec3 at = vec2_at_height(cup, surface_height(&attempt->ground.lattice, cup) + 0.3);
        show_burst(effects, at, GOLD, 3);
        flash(effects, at, GOLD, 2.2);
    }
}

static void show_ball_end(Effects *effects, const Palette *palette, const Event *event) {
    if (event->outcome == OUTCOME_HOLED) {
        show_burst(effects, event->at, WHITE, 1.2);
    } else if (event->outcome == OUTCOME_DROWNED) {
        ring(effects, event->at, WHITE, 1.1);
        spray(effects, event->at, palette->shallow, 14, 0.6);
    }
}

static void show_knock(Effects *effects, const Event *event, Colour colour) {
    dust(effects, event->at, colour, (int)lesser(event->speed * 1.5, 6), 0.16);
}

void effects_notice(Effects *effects, const Attempt *attempt, const Event *event) {
    const Playfield *playfield = attempt->playfield;
    const Palette *palette = &PALETTES[playfield->level->world];
    switch (event->type) {
    case EVENT_POP:
        show_pop(effects, attempt, event);
        if (attempt->state.blobs[event->index].is_guard)
            send_sparks_to_cup(effects, attempt, event->at, GOLD);
        break;
    case EVENT_BLOW:
        show_blow(effects, attempt, event);
        break;
    case EVENT_BEACON:
        show_beacon(effects, attempt, event);
        break;
    case EVENT_CUPS_OPEN:
        show_cups_opening(effects, attempt);
        break;
    case EVENT_COIN:
        sparkle(effects, event->at, GOLD, 12, 4);
        flash(effects, event->at, GOLD, 0.7);
        break;
    case EVENT_PAD:
        show_burst(effects, event->at, pad_colour(event->pad), 1.2);
        break;
    case EVENT_PIPE_IN:
    case EVENT_PIPE_OUT:
        show_burst(effects, event->at, pipe_colour(event->index), 1);
        break;
    case EVENT_SWITCH:
        show_burst(effects, event->at, door_sign(playfield, playfield->switch_doors[event->index]).colour, 1.3);
        break;
    case EVENT_DOOR:
        dust(effects, event->at, door_sign(playfield, event->index).colour, 8, 0.3);
        break;
    case EVENT_START:
        ring(effects, event->at, ball_colour(event->ball), 0.9);
        break;
    case EVENT_BALLS:
        sparkle(effects, event->at, WHITE, (int)lesser(event->speed, 5), 3);
        break;
    case EVENT_LAND:
        show_knock(effects, event, palette->lawn);
        break;
    case EVENT_WALL:
        show_knock(effects, event, WHITE);
        break;
    case EVENT_JELLY:
    case EVENT_MERGE:
    case EVENT_EAT:
        ring(effects, event->at, colour_of_blob(attempt, event), 1.1 * event->size);
        break;
    case EVENT_BALL_END:
        show_ball_end(effects, palette, event);
        break;
    case EVENT_END:
        if (event->outcome == OUTCOME_HOLED)
            celebrate(effects, event->at);
        break;
    default:
        break;
    }
}

void effects_dust(Effects *effects, const Attempt *attempt, Vec3 at, double amount) {
    if (!lattice_has_tile_at(&attempt->ground.lattice, vec3_on_map(at)))
        return;
    effects->drag_at = vec3_on_map(at);
    effects->drag = greater(effects->drag, amount);
}

static void throw_clods(Effects *effects, Vec3 at, Colour colour, int count) {
    particles_burst(&effects->particles,
                    (Particle){.sprite = SPRITE_DISC,
                               .colour = colour,
                               .at = at,
                               .velocity = {0, 1.6, 0},
                               .radius = 0.04,
                               .growth = 0.8,
                               .weight = 0.8,
                               .life = 0.5},
                    count, 1.3);
}

static void shed_dust(Effects *effects, const Attempt *attempt) {
    const Lattice *ground = &attempt->ground.lattice;
    const Palette *palette = &PALETTES[attempt->playfield->level->world];
    Random *random = &effects->particles.random;
    double spread = lesser(0.25 * ground->tile_size, 1.2);
    Vec2 place = vec2_add_scaled(effects->drag_at, (Vec2){random_bell(random), random_bell(random)}, spread);
    if (random_real(random, 0, 1) > 2 * effects->drag || !lattice_covers(ground, place))
        return;
    Vec3 at = vec2_at_height(place, surface_height(ground, place) + 0.1);
    dust(effects, at, colour_mix(palette->soil, WHITE, 0.6), 1, 0.16 + 0.14 * effects->drag);
    throw_clods(effects, at, palette->soil, 1);
    throw_clods(effects, at, palette->rough, 1);
}

// Sand flies up behind a ball, and ice glitters.
static void mark_surface(Effects *effects, const Level *level, const Ball *ball) {
    if (ball->phase != BALL_ROLLING || !ball->grounded || ball->surface < 0 || vec3_length(ball->velocity) < 0.5)
        return;
    const SurfaceKindRow *row = &SURFACE_KINDS[level->surfaces[ball->surface].kind];
    if (row->is_soft)
        throw_clods(effects, ball->at, colour_shade(colour_hex(row->kind.colour), 0.85), 2);
    else if (row->is_slippery)
        sparkle(effects, ball->at, WHITE, 1, 0.5);
}

// What goes on for as long as its cause does.
static void emit(Effects *effects, const Attempt *attempt, bool is_rolling) {
    const AttemptState *state = &attempt->state;
    const Level *level = attempt->playfield->level;
    if (effects->drag > 0.02)
        shed_dust(effects, attempt);
    effects->drag *= 0.7;
    for (int i = 0; is_rolling && i < state->ball_count; i++)
        mark_surface(effects, level, &state->balls[i]);
    for (const Blob *blob = state->blobs; is_rolling && blob < state->blobs + state->blob_count; blob++)
        if (blob_kind(blob)->burrows && blob_has_body(blob))
            throw_clods(effects, blob->at, PALETTES[level->world].soil, 1);
}

void effects_update(Effects *effects, const Attempt *attempt, double seconds) {
    const AttemptState *state = &attempt->state;
    particles_move(&effects->particles, attempt->playfield->level, &attempt->ground.lattice, seconds);
    effects->until_emission = greater(effects->until_emission - seconds, -MOST_LATE);
    while (effects->until_emission < 0) {
        emit(effects, attempt, state->tick > effects->tracks[0].tick);
        effects->until_emission += EMISSION_TIME;
    }
    for (int i = 0; i < state->ball_count; i++)
        ball_track_follow(&effects->tracks[i], state, i);
    effects->time += seconds;
    effects->shake *= exp(-7 * seconds);
}

const BallTrack *effects_ball_tracks(const Effects *effects) {
    return effects->tracks;
}

void effects_draw_splats(Effects *effects, const Viewpoint *view, const Lattice *ground) {
    effects->sprites.count = 0;
    particles_add_splat_sprites(&effects->particles, &effects->sprites, ground);
    sprites_draw(&effects->sprites, view, DRAW_BLENDED, 1);
}

void effects_draw(Effects *effects, const Viewpoint *view) {
    effects->sprites.count = 0;
    particles_add_sprites(&effects->particles, &effects->sprites, view);
    sprites_draw(&effects->sprites, view, DRAW_BLENDED, 1);
}

Vec3 effects_shake(const Effects *effects) {
    double time = effects->time;
    return vec3_scale((Vec3){sin(61 * time), sin(73 * time), sin(53 * time)},
                      effects->comfort.reduce_shake ? 0 : 0.007 * effects->shake);
}
