#include "world/spin.h"

bool spin_props(World *world, double seconds) {
    for (size_t i = 0; i < world->spins.count; i++) {
        const Spin *spin = &VECTOR_AT(&world->spins, Spin, i);
        // Whole turns are dropped in double precision, or a long run would start to judder.
        double turns = (spin->phase + spin->radians_per_second * seconds) / (2 * G_PI);
        float angle = (float)((turns - (double)(int64_t)turns) * 2 * G_PI);
        mat4s turn = glms_rotate_make(angle, spin->axis);
        memcpy(VECTOR_AT(&world->props, Object, i).world_from_model, turn.raw, 3 * sizeof(vec4s));
    }
    return world->spins.count > 0;
}
