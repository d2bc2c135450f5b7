#include "mesher/objects.h"

#include "base/hash.h"
#include "base/jobs.h"
#include "base/page.h"
#include "mesher/occlusion.h"
#include "mesher/quads.h"

#include <stdatomic.h>

typedef struct {
    Row sides[FACINGS][CHUNK_SIDE]; // A bit is set if that face of the cell is open.
    Row any[CHUNK_SIDE];
} OpenLayer;

static bool find_open(const PaddedChunk *chunk, int y, OpenLayer *open) {
    bool found = false;
    memset(open->any, 0, sizeof open->any);
    for (Facing facing = 0; facing < FACINGS; facing++) {
        found |= padded_open(chunk, facing, y, open->sides[facing]);
        for (int z = 0; z < CHUNK_SIDE; z++)
            open->any[z] |= open->sides[facing][z];
    }
    return found;
}

static bool mesh_layer(const PaddedChunk *chunk, bool occlusion, int y, Vector *out) {
    OpenLayer open;
    if (!find_open(chunk, y, &open))
        return true;
    OcclusionLayer ambient[FACINGS];
    for (Facing facing = 0; occlusion && facing < FACINGS; facing++)
        occlusion_find(chunk, facing, y, &ambient[facing]);
    for (int z = 0; z < CHUNK_SIDE; z++)
        for (Row cubes = open.any[z]; cubes; cubes &= cubes - 1) {
            Cell at = {row_first(cubes), y, z};
            Object *cube = vector_push(out);
            if (!cube)
                return false;
            vec3s centre = cell_centre(cell_step(chunk->origin, at, 1));
            TypeId type = chunk->palette[planes_index(chunk->planes, chunk->plane_count, at)];
            *cube = object_make(type, glms_translate_make(centre));
            for (Facing facing = 0; facing < FACINGS; facing++)
                if (!(open.sides[facing][z] >> at.x & 1))
                    cube->occlusion[facing] = OCCLUSION_HIDDEN_SIDE;
                else if (occlusion)
                    cube->occlusion[facing] = occlusion_at(&ambient[facing], at.x, z);
        }
    return true;
}

bool mesh_objects(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    // Upper cubes come first, so that the depth test can reject more of the cubes below them.
    for (int y = chunk->top; y-- > chunk->bottom;)
        if (!mesh_layer(chunk, occlusion, y, out))
            return false;
    return true;
}

typedef struct {
    const World *world;
    atomic_size_t cubes, faces;
} Count;

INLINED bool count_body(const PaddedChunk *chunk, Count *count) {
    size_t cubes = 0, faces = 0;
    for (int y = chunk->bottom; y < chunk->top; y++) {
        OpenLayer open;
        if (!find_open(chunk, y, &open))
            continue;
        for (int z = 0; z < CHUNK_SIDE; z++) {
            cubes += row_count(open.any[z]);
            for (Facing facing = 0; facing < FACINGS; facing++)
                faces += row_count(open.sides[facing][z]);
        }
    }
    count->cubes += cubes;
    count->faces += faces;
    return true;
}

VECTORISED(count_open, (const PaddedChunk *chunk, Count *count), count_body, (chunk, count))

static bool count_chunk(void *context, size_t slot) {
#ifdef __EMSCRIPTEN__
    page_give_turn(); // Counting a large world takes seconds.
#endif
    Count *count = context;
    PaddedChunk chunk;
    padded_copy(&chunk, count->world, slot);
    return count_open(&chunk, count);
}

// There are never more merged quads than faces. In a huge world, that limit would make the memory
// budget refuse modes that fit well. So a sample of the chunks is meshed to find a closer limit.
static size_t estimate_merged_quads(const World *world, size_t faces) {
    enum { HUGE_WORLD_FACES = 10000000, SAMPLES = 512 };
    Count sample = {.world = world};
    Vector quads = VECTOR_OF(Quad, NULL);
    bool ok = faces >= HUGE_WORLD_FACES;
    for (int i = 0; ok && i < SAMPLES; i++) {
        PaddedChunk chunk;
        padded_copy(&chunk, world, hash_at(1, i, 0) % world->chunks.count);
        ok = count_open(&chunk, &sample) && mesh_merged(&chunk, true, &quads);
    }
    double share = ok && sample.faces > 0 ? 1.25 * (double)quads.count / (double)sample.faces : 1;
    vector_free(&quads);
    return (size_t)(fmin(share, 1) * (double)faces);
}

WorldCounts count_objects(const World *world, int threads) {
    Count count = {.world = world};
    jobs_run(threads, world->chunks.count, count_chunk, &count);
    return (WorldCounts){count.cubes, count.faces, estimate_merged_quads(world, count.faces)};
}

typedef struct {
    const World *world;
    TypeCounts *type_counts;
    pthread_mutex_t lock;
} TypeCounter;

static bool count_types_in_chunk(void *context, size_t slot) {
    TypeCounter *counter = context;
    const Chunk *own = world_chunk(counter->world, slot);
    PaddedChunk chunk;
    padded_copy(&chunk, counter->world, slot);
    g_autofree TypeCounts *found = g_new0(TypeCounts, own->palette_count + 1);
    for (int y = chunk.bottom; y < chunk.top; y++) {
        OpenLayer open;
        find_open(&chunk, y, &open);
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (Row remaining = own->filled.rows[y][z]; remaining;) {
                int index = 0;
                Row same = chunk_pop_same_type(own, y, z, &remaining, &index);
                found[index].users += row_count(same);
                found[index].objects += row_count(same & open.any[z]);
            }
    }
    pthread_mutex_lock(&counter->lock);
    for (int i = 0; i < own->palette_count; i++) {
        counter->type_counts[own->palette[i]].users += found[i].users;
        counter->type_counts[own->palette[i]].objects += found[i].objects;
    }
    pthread_mutex_unlock(&counter->lock);
    return true;
}

TypeCounts *count_by_type(const World *world, int threads) {
    TypeCounter counter = {world, g_new0(TypeCounts, types_count(&world->flyweights.types)),
                           PTHREAD_MUTEX_INITIALIZER};
    jobs_run(threads, world->chunks.count, count_types_in_chunk, &counter);
    for (size_t i = 0; i < world_prop_count(world); i++) {
        TypeCounts *own = &counter.type_counts[world_prop(world, i)->type];
        own->users++;
        own->objects++;
    }
    return counter.type_counts;
}
