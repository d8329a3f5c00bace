// Short-lived sprites that fly, fade and leave splats. They draw from a random stream of their own.
#pragma once

#include "base/random.h"
#include "render/mesh/sprites.h"

enum { MAX_PARTICLES = 900, MAX_SPLATS = 120 };

#define PARTICLE_GRAVITY 11.0 // m/s^2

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

// Start from {0}.
typedef struct Particles {
    Random random;
    Particle items[MAX_PARTICLES];
    int count;
    Splat splats[MAX_SPLATS];
    int next_splat;
} Particles;

void particles_clear(Particles *particles);
// Past the limit, it is left out.
void particles_add(Particles *particles, Particle particle);
// Throws varied copies every way at up to `speed`, on top of the particle's own velocity.
void particles_burst(Particles *particles, Particle particle, int count, double speed);
void particles_move(Particles *particles, const Level *level, const Lattice *ground, double seconds);

void particles_add_splat_sprites(const Particles *particles, Sprites *sprites, const Lattice *ground);
void particles_add_sprites(const Particles *particles, Sprites *sprites, const Viewpoint *view);
