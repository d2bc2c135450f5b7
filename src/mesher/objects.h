// This mesher makes one Object, a whole cube, for each cell that has at least one open face.
#pragma once

#include "base/vector.h"
#include "world/object.h"

typedef struct PaddedChunk PaddedChunk; // See padded.h.
typedef struct World World;

// A mesher appends the chunk's records to `out`, and returns false if memory runs out. `occlusion`
// says whether it computes ambient occlusion (see occlusion.h).
typedef bool (*Mesher)(const PaddedChunk *chunk, bool occlusion, Vector *out);

// This ambient occlusion value marks a face that touches another cube. An open face cannot have
// this value, because a fully dark corner always darkens the corners beside it too.
enum { OCCLUSION_HIDDEN_SIDE = 3 };

// This Mesher appends Objects.
bool mesh_objects(const PaddedChunk *chunk, bool occlusion, Vector *out);

// WorldCounts says how much the meshers would produce for a world.
typedef struct {
    size_t cubes;            // This many cells have an open face.
    size_t faces;            // This many faces are open.
    size_t max_merged_quads; // Merging the faces is expected to give at most this many quads.
} WorldCounts;

WorldCounts count_objects(const World *world, int threads);

typedef struct {
    size_t users;   // This many cells and props have the type.
    size_t objects; // This many of the users are drawn.
} TypeCounts;

// Returns an array with one entry for each type id. The caller frees the array.
TypeCounts *count_by_type(const World *world, int threads);
