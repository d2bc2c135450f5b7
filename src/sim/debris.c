#include "sim/debris.h"

#include "base/hash.h"
#include "io/recording.h"

static const float GRAVITY = 26, TICK = 1.f / TICKS_PER_SECOND, BOUNCE = -0.35f;

static void release(Debris *debris, Particle *particle) {
    *particle = (Particle){.next_free = debris->first_free};
    debris->first_free = particle;
}

void debris_clear(Debris *debris) {
    debris->first_free = NULL;
    for (size_t i = DEBRIS_PARTICLES; i-- > 0;)
        release(debris, &debris->particles[i]);
}

bool debris_init(Debris *debris, World *world) {
    debris->world = world;
    debris->static_box = world->prop_box;
    debris_clear(debris);
    return world->chunks.count == 0 ||
           vector_reserve(&world->props, world->props.count + DEBRIS_PARTICLES);
}

void debris_spawn(Debris *debris, const Change *change) {
    uint32_t seed = hash_at(change->cell.x, change->cell.y, change->cell.z);
    Particle *particle = debris->first_free;
    if (change->kind != CHANGE_SHATTER || seed % 3 != 0 || !particle)
        return;
    debris->first_free = particle->next_free;
    vec3s velocity = {{16 * hash_unit(seed, 0, 0) - 8, 9 + 15 * hash_unit(seed, 0, 1),
                       16 * hash_unit(seed, 0, 2) - 8}};
    *particle = (Particle){.ticks_left = DEBRIS_MAX_TICKS - (int)(seed / 3 % 50),
                           .position = cell_centre(change->cell),
                           .velocity = velocity,
                           .type = (TypeId)change->before};
}

void debris_tick(Debris *debris) {
    const World *world = debris->world;
    for (size_t i = 0; i < DEBRIS_PARTICLES; i++) {
        Particle *particle = &debris->particles[i];
        if (particle->ticks_left == 0)
            continue;
        particle->velocity.y -= GRAVITY * TICK;
        vec3s next = glms_vec3_muladds(particle->velocity, TICK, particle->position);
        if (world_type_at(world, next)->solid)
            particle->velocity = glms_vec3_scale(particle->velocity, BOUNCE);
        else
            particle->position = next;
        if (--particle->ticks_left == 0)
            release(debris, particle);
    }
}

bool debris_update_props(Debris *debris) {
    enum { SHRINKING_TICKS = 25 };
    World *world = debris->world;
    size_t before = world->debris;
    world->props.count -= world->debris;
    world->debris = 0;
    world->prop_box = debris->static_box;
    for (size_t i = 0; i < DEBRIS_PARTICLES; i++) {
        const Particle *particle = &debris->particles[i];
        if (particle->ticks_left == 0 || world->props.count == world->props.capacity)
            continue;
        mat4s transform =
            glms_rotate(glms_translate_make(particle->position),
                        0.12f * (float)particle->ticks_left, (vec3s){{0.6f, 0.5f, 0.62f}});
        float size = 0.7f * (float)MIN(particle->ticks_left, SHRINKING_TICKS) / SHRINKING_TICKS;
        VECTOR_AT(&world->props, Object, world->props.count++) =
            object_make(particle->type, glms_scale_uni(transform, size));
        world->debris++;
        world->prop_box = box_union(world->prop_box, box_around(particle->position, size));
    }
    return before + world->debris > 0;
}
