// An Object holds the extrinsic state of one thing that is drawn: the data that it shares with no
// other object. Its shared, intrinsic state is found through `type` (see flyweight/flyweights.h).
//
// A world stores each prop as an Object, and the mesher makes an Object for each visible cell. The
// `instanced` mode uploads an array of Objects to the GPU unchanged.
#pragma once

#include "base/colour.h"
#include "flyweight/facing.h"
#include "flyweight/ids.h"

#include <assert.h>
#include <string.h>

typedef struct {
    // These are the columns of the model matrix. (A mat4s would add padding to the struct.) The
    // matrix scales all axes equally, except on a flat map.
    vec4s world_from_model[4];
    Colour tint;
    // Each face of a cube has one byte of ambient occlusion (mesher/occlusion.h). Props use zeros.
    uint8_t occlusion[FACINGS];
    TypeId type;
} Object;

static_assert(sizeof(Object) == 76, "the docs quote this size");

static inline Object object_make(TypeId type, mat4s world_from_model) {
    Object object = {.tint = WHITE, .type = type};
    memcpy(object.world_from_model, world_from_model.raw, sizeof object.world_from_model);
    return object;
}

static inline mat4s object_matrix(const Object *object) {
    mat4s matrix;
    memcpy(matrix.raw, object->world_from_model, sizeof matrix.raw);
    return matrix;
}

static inline vec3s object_position(const Object *object) {
    return glms_vec3(object->world_from_model[3]);
}

static inline bool object_is_mirrored(const Object *object) {
    const vec4s *axes = object->world_from_model;
    return glms_vec3_dot(glms_vec3_cross(glms_vec3(axes[0]), glms_vec3(axes[1])),
                         glms_vec3(axes[2])) < 0;
}
