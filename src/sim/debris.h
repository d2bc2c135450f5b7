// Debris is the small cubes that fly away from a blast. It is an example of the Object Pool
// pattern: all particles live in one fixed array, and the unused particles form a linked free list,
// so creating a particle allocates no memory. The live particles are copied to the end of the
// world's props, so every mode draws them with no special code.
#pragma once

#include "world/change.h"

enum { DEBRIS_PARTICLES = 256, DEBRIS_MAX_TICKS = 150 };

typedef struct Particle {
    int ticks_left; // This is 0 for a particle on the free list.
    union {
        struct {
            vec3s position, velocity;
            TypeId type;
        };
        struct Particle *next_free;
    };
} Particle;

// This struct contains pointers into itself, so it must not be moved or copied.
typedef struct {
    World *world;
    Box static_box; // This box contains the world's props without the debris.
    Particle particles[DEBRIS_PARTICLES], *first_free;
} Debris;

// Reserves room for the particles in the world's props. Returns false if memory runs out.
bool debris_init(Debris *debris, World *world);

// Returns every particle to the free list.
void debris_clear(Debris *debris);

// Creates a particle for about one in three shattered cells, if the pool has a free particle.
void debris_spawn(Debris *debris, const Change *change);

void debris_tick(Debris *debris);

// Copies the live particles into the world's props. Returns whether the props changed.
bool debris_update_props(Debris *debris);
