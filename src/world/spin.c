#include "world/spin.h"

bool spin_props(World *world, double seconds) {
    for (size_t i = 0; i < world->spins.count; i++) {
        const Spin *spin = &VECTOR_AT(&world->spins, Spin, i);
        // Whole turns are removed in double precision. A large float angle would make motion jerky.
        double turns = (spin->phase + spin->radians_per_second * seconds) / (2 * G_PI);
        float angle = (float)((turns - (double)(int64_t)turns) * 2 * G_PI);
        mat4s rotation = glms_rotate_make(angle, spin->axis);
        memcpy(VECTOR_AT(&world->props, Object, i).world_from_model, rotation.raw,
               3 * sizeof(vec4s));
    }
    return world->spins.count > 0;
}
