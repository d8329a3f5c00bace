#include "render/effects/particles.h"

#include "ground/surface.h"

#define SPLAT_TIME 9.0 // seconds

void particles_clear(Particles *particles) {
    particles->count = 0;
    for (int i = 0; i < MAX_SPLATS; i++)
        particles->splats[i].left = 0;
}

void particles_add(Particles *particles, Particle particle) {
    if (particles->count < MAX_PARTICLES)
        particles->items[particles->count++] = particle;
}

void particles_burst(Particles *particles, Particle particle, int count, double speed) {
    Random *random = &particles->random;
    for (int i = 0; i < count; i++) {
        Particle copy = particle;
        Vec3 way = {random_bell(random), fabs(random_bell(random)), random_bell(random)};
        copy.velocity = vec3_add_scaled(particle.velocity, vec3_unit(way), speed * random_real(random, 0.35, 1));
        copy.radius *= random_real(random, 0.55, 1.3);
        copy.life *= random_real(random, 0.7, 1.2);
        particles_add(particles, copy);
    }
}

// Returns whether it has met the ground.
static bool land(Particles *particles, const Particle *particle, const Level *level, const Lattice *ground) {
    Vec2 place = vec3_on_map(particle->at);
    if (!particle->splats || particle->velocity.y > 0 || !lattice_has_room(ground, place, 2 * particle->radius))
        return false;
    double height = surface_height(ground, place);
    if (particle->at.y > height)
        return false;
    if (!level->has_water || height > level->water) {
        particles->splats[particles->next_splat] = (Splat){place, vec2_unit(vec3_on_map(particle->velocity)),
                                                           particle->colour, 2.4 * particle->radius, SPLAT_TIME};
        particles->next_splat = (particles->next_splat + 1) % MAX_SPLATS;
    }
    return true;
}

void particles_move(Particles *particles, const Level *level, const Lattice *ground, double seconds) {
    int kept = 0;
    for (Particle *particle = particles->items; particle < particles->items + particles->count; particle++) {
        particle->age += seconds;
        particle->velocity = vec3_scale(particle->velocity, exp(-particle->drag * seconds));
        particle->velocity.y -= PARTICLE_GRAVITY * particle->weight * seconds;
        particle->at = vec3_add_scaled(particle->at, particle->velocity, seconds);
        if (!land(particles, particle, level, ground) && particle->age < particle->life)
            particles->items[kept++] = *particle;
    }
    particles->count = kept;
    for (int i = 0; i < MAX_SPLATS; i++)
        particles->splats[i].left -= seconds;
}

void particles_add_splat_sprites(const Particles *particles, Sprites *sprites, const Lattice *ground) {
    for (const Splat *splat = particles->splats; splat < particles->splats + MAX_SPLATS; splat++)
        if (splat->left > 0)
            sprites_drape(sprites, ground, SPRITE_SPLAT, splat->at,
                          splat->radius * smooth_step(0.4 + 6 * (SPLAT_TIME - splat->left)), splat->heading,
                          colour_fade(splat->colour, 0.85 * smooth_step(splat->left / 2)));
}

void particles_add_sprites(const Particles *particles, Sprites *sprites, const Viewpoint *view) {
    for (const Particle *particle = particles->items; particle < particles->items + particles->count; particle++) {
        double share = particle->age / particle->life;
        double radius = particle->radius * lerp(1, particle->growth, 1 - square(1 - share));
        Colour colour = colour_fade(particle->colour, smooth_step((1 - share) * (particle->growth > 1 ? 1.2 : 4)));
        sprites->shines = particle->shines;
        if (particle->lies_flat)
            sprites_add(sprites, particle->sprite, particle->at, (Vec3){radius, 0, 0}, (Vec3){0, 0, radius}, colour);
        else
            sprites_face(sprites, view, particle->sprite, particle->at, radius, colour);
    }
    sprites->shines = false;
}
