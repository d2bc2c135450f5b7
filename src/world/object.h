// All the extrinsic state of one drawn thing: what it does not share. A prop is stored as one, a
// cell with an open side is meshed into one, and `instanced` uploads them as they are.
#pragma once

#include "flyweight/facing.h"
#include "flyweight/type.h"

#include <assert.h>
#include <string.h>

typedef struct {
    // The columns of a matrix that scales evenly, but on a flat map. A mat4s would force padding.
    vec4s world_from_model[4];
    Colour tint;
    // A byte for each side of a cube: how shut in its four corners are, 0 to 3. Props have none.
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

static inline vec3s object_place(const Object *object) {
    return glms_vec3(object->world_from_model[3]);
}

static inline bool object_is_mirrored(const Object *object) {
    const vec4s *axes = object->world_from_model;
    return glms_vec3_dot(glms_vec3_cross(glms_vec3(axes[0]), glms_vec3(axes[1])),
                         glms_vec3(axes[2])) < 0;
}
