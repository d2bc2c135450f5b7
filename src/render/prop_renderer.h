// Draws props with instancing, for the modes from `instanced` onwards.
//
// It uses the technique of modes/instanced.c, and adds what props need. Props have different
// meshes, so each mesh gets a draw call. Props can move, so they are uploaded into a ring of
// buffers.
#pragma once

#include "gfx/packed.h"
#include "render/mode_program.h"

// A run is a group of objects that are next to each other in a buffer and have the same mesh.
typedef struct {
    VertexRange mesh;
    size_t first, count;
} MeshRun;

typedef struct PropRenderer {
    const ModeSetup *setup;
    const ModeProgram *program; // built from instanced.vert
    GLuint vertex_array;
    BufferRing buffers; // of Object
    Vector runs;        // of MeshRun
} PropRenderer;

PropRenderer prop_renderer_create(const ModeSetup *setup, const ModeProgram *program);
void prop_renderer_destroy(PropRenderer *renderer);

// Replaces the props with these Objects. Returns false when memory runs out.
bool prop_renderer_upload(PropRenderer *renderer, const Vector *props);

// Binds a vertex array that reads its instances from this buffer of Objects.
void prop_renderer_bind_instances(const PropRenderer *renderer, GLuint buffer);

// These draw the props, or the cubes of a mode, with at most `batch` objects in each draw call.
// A batch of 0 means that there is no limit.
void prop_renderer_draw(const PropRenderer *renderer, const Camera *camera, size_t batch);
void prop_renderer_draw_cubes(const PropRenderer *renderer, const Camera *camera,
                              const PackedBuffer *cubes, size_t batch);
