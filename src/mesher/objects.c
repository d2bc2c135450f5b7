#include "mesher/objects.h"

#include "base/jobs.h"
#include "mesher/occlusion.h"

#include <stdatomic.h>

// Fills `open` for each side, and returns the cells that are open on any.
static Row find_open(const PaddedChunk *chunk, int y, int z, Row open[FACINGS]) {
    Row any = 0;
    for (Facing facing = 0; facing < FACINGS; facing++) {
        open[facing] = padded_open(chunk, facing, y, z);
        any |= open[facing];
    }
    return any;
}

static bool mesh_row(const PaddedChunk *chunk, bool occlusion, int y, int z, Vector *out) {
    Row open[FACINGS];
    Row cubes = find_open(chunk, y, z, open);
    if (!cubes)
        return true;
    OcclusionRow shade[FACINGS];
    for (Facing facing = 0; occlusion && facing < FACINGS; facing++)
        shade[facing] = occlusion_row(chunk, facing, y, z);
    for (; cubes; cubes &= cubes - 1) {
        Cell at = {row_first(cubes), y, z};
        Object *cube = vector_push(out);
        if (!cube)
            return false;
        vec3s centre = box_centre(box_of_cell(cell_step(chunk->origin, at, 1)));
        TypeId type = chunk->palette[planes_index(chunk->planes, chunk->plane_count, at)];
        *cube = object_make(type, glms_translate_make(centre));
        for (Facing facing = 0; occlusion && facing < FACINGS; facing++)
            if (open[facing] >> at.x & 1)
                cube->occlusion[facing] = occlusion_at(&shade[facing], at.x);
    }
    return true;
}

bool mesh_objects(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    for (int y = chunk->bottom; y < chunk->top; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            if (!mesh_row(chunk, occlusion, y, z, out))
                return false;
    return true;
}

typedef struct {
    const World *world;
    atomic_size_t cubes, faces;
} Count;

static bool count_chunk(void *context, size_t slot) {
    Count *count = context;
    PaddedChunk chunk;
    padded_copy(&chunk, count->world, slot);
    size_t cubes = 0, faces = 0;
    for (int y = chunk.bottom; y < chunk.top; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Row open[FACINGS];
            Row any = find_open(&chunk, y, z, open);
            if (!any)
                continue;
            cubes += row_count(any);
            for (Facing facing = 0; facing < FACINGS; facing++)
                faces += row_count(open[facing]);
        }
    count->cubes += cubes;
    count->faces += faces;
    return true;
}

Census census_take(const World *world, int threads) {
    Count count = {.world = world};
    jobs_run(threads, world->chunks.count, count_chunk, &count);
    return (Census){count.cubes, count.faces};
}
