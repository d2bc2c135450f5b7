// What `instanced` shares with the modes that build on it.
#pragma once

#include "gfx/packed.h"
#include "render/mode_program.h"

// Objects that stand side by side in a buffer and have the same mesh.
typedef struct {
    VertexRange mesh;
    size_t first, count;
} Run;

typedef struct {
    const ModeSetup *setup;
    ModeProgram surface;
    GLuint vertex_array;
    PackedBuffer cubes; // of Object, for every chunk
    BufferRing props;   // of Object
    Vector runs;        // of the props
} Instanced;

// Replaces the props with these, which need not be the world's. False when memory runs out.
bool instanced_send_props(Instanced *instanced, const Vector *props);

// Binds the program, the flyweights and the vertex array.
void instanced_begin(const Instanced *instanced, const Camera *camera);

// Makes the per-instance attributes start at this object of this buffer.
void instanced_point_at(GLuint objects, size_t first);

// An `instanced` mode that is given no cells, for the modes that draw those in their own way.
typedef struct {
    ModeSetup setup;
    Instanced *instanced;
} PropsOnly;

uint64_t props_only_estimate(const ModeSetup *setup);
bool props_only_create(PropsOnly *props, const ModeSetup *setup, GError **error);
void props_only_destroy(PropsOnly *props);
