#include "generate/heightfield.h"

#include "base/jobs.h"
#include "generate/spawn.h"
#include "generate/trees.h"

#include <string.h>

enum { SOIL_DEPTH = 2 };

// One column from the bottom up: each stratum's type, and the height at which it ends.
typedef struct {
    TypeId type;
    int top;
} Stratum;

enum { STRATA = 4 };

// A stack is the chunks over one square of 32x32 columns.
typedef struct {
    Stratum strata[CHUNK_SIDE][CHUNK_SIDE][STRATA]; // [z][x]
    LooseCells cells;
} Scratch;

typedef struct {
    const Heightfield *heightfield;
    Habitats habitats;
    Progress *progress;
    int stacks_across;
    size_t *first_chunk; // of each stack, and one past the last
    Chunk **chunks;
} Build;

static Cell stack_origin(const Build *build, size_t stack) {
    return (Cell){(int)(stack % build->stacks_across) * CHUNK_SIDE, 0,
                  (int)(stack / build->stacks_across) * CHUNK_SIDE};
}

// How many chunks the stack may need, with room for trees that lean in from next door.
static int stack_height(const Heightfield *heightfield, Cell origin) {
    int top = 0;
    for (int z = -TREE_REACH; z < CHUNK_SIDE + TREE_REACH; z++)
        for (int x = -TREE_REACH; x < CHUNK_SIDE + TREE_REACH; x++) {
            const Column *column = heightfield_column(heightfield, origin.x + x, origin.z + z);
            top = MAX(top, MAX(column->water, column_ground(column)));
        }
    return (top + (heightfield->trees ? TREE_HEIGHT : 0) + CHUNK_SIDE - 1) / CHUNK_SIDE;
}

static void choose_strata(const Build *build, int x, int z, Stratum *strata) {
    const Heightfield *heightfield = build->heightfield;
    const Habitats *habitats = &build->habitats;
    const Column *column = heightfield_column(heightfield, x, z);
    int ground = column_ground(column);
    Site site = site_at(heightfield, x, z);
    // Where no type claims a layer, the one below shows through.
    TypeId rock = habitats_pick_some(habitats, LAYER_ROCK, site);
    TypeId soil = habitats_pick(habitats, LAYER_SOIL, site, rock);
    strata[0] = (Stratum){rock, ground - 1 - SOIL_DEPTH};
    strata[1] = (Stratum){soil, ground - 1};
    strata[2] = (Stratum){habitats_pick(habitats, LAYER_SURFACE, site, soil), ground};
    if (column->water > ground) {
        site.height = (float)(ground - column->water) / (float)MAX(1, heightfield->sea);
        strata[3] = (Stratum){habitats_pick(habitats, LAYER_WATER, site, TYPE_AIR), column->water};
    }
}

static void lay_strata(Scratch *scratch, int base) {
    memset(&scratch->cells, 0, sizeof scratch->cells);
    for (int z = 0; z < CHUNK_SIDE; z++)
        for (int x = 0; x < CHUNK_SIDE; x++)
            for (int i = 0, y = 0; i < STRATA; i++) {
                Stratum stratum = scratch->strata[z][x][i];
                for (int end = MIN(stratum.top - base, CHUNK_SIDE); y < end; y++)
                    scratch->cells.types[y][z][x] = stratum.type;
            }
}

static bool build_stack(void *context, size_t stack) {
    const Build *build = context;
    const Heightfield *heightfield = build->heightfield;
    Cell origin = stack_origin(build, stack);
    Scratch *scratch = memory_allocate(NULL, sizeof *scratch);
    if (!scratch)
        return false;
    for (int z = 0; z < MIN(CHUNK_SIDE, heightfield->depth - origin.z); z++)
        for (int x = 0; x < MIN(CHUNK_SIDE, heightfield->width - origin.x); x++)
            choose_strata(build, origin.x + x, origin.z + z, scratch->strata[z][x]);
    bool ok = true;
    for (size_t i = build->first_chunk[stack]; ok && i < build->first_chunk[stack + 1]; i++) {
        lay_strata(scratch, origin.y);
        if (heightfield->trees)
            trees_grow(heightfield, &build->habitats, origin, &scratch->cells);
        build->chunks[i] = chunk_pack(origin, &scratch->cells);
        ok = build->chunks[i] != NULL;
        origin.y += CHUNK_SIDE;
    }
    g_free(scratch);
    return ok && progress_add(build->progress, 1);
}

// Chunks are made on any thread but join the world in a fixed order, so slots never vary.
static bool build_chunks(Build *build, size_t stacks, World *world, int threads, GError **error) {
    size_t count = build->first_chunk[stacks];
    if (count > WORLD_MAX_CHUNKS)
        return fail(error, BAD_INPUT,
                    "the terrain needs %zu chunks, and the limit is %d: lower its size or --height",
                    count, WORLD_MAX_CHUNKS);
    build->chunks = g_new0(Chunk *, count);
    bool ok = check_memory(jobs_run(threads, stacks, build_stack, build), error);
    for (size_t i = 0; i < count; i++) {
        if (ok && !box_is_empty(build->chunks[i]->box))
            ok = world_add_chunk(world, build->chunks[i], error);
        else
            chunk_free(build->chunks[i]);
    }
    g_free(build->chunks);
    return ok;
}

// Props go on dry ground that has nothing on it.
static bool scatter(const Build *build, World *world, GError **error) {
    const Heightfield *heightfield = build->heightfield;
    for (int z = 0; build->habitats.candidates[LAYER_SCATTER]->len > 0 && z < heightfield->depth;
         z++)
        for (int x = 0; x < heightfield->width; x++) {
            int ground = column_ground(heightfield_column(heightfield, x, z));
            if (world_get(world, (Cell){x, ground, z}) == TYPE_AIR &&
                !spawn_on(world, &build->habitats, LAYER_SCATTER, site_at(heightfield, x, z),
                          (Cell){x, ground - 1, z}, heightfield->seed, error))
                return false;
        }
    return true;
}

bool heightfield_build(const Heightfield *heightfield, World *world, int threads,
                       Progress *progress, GError **error) {
    Build build = {.heightfield = heightfield,
                   .progress = progress,
                   .stacks_across = (heightfield->width + CHUNK_SIDE - 1) / CHUNK_SIDE};
    size_t stacks =
        (size_t)build.stacks_across * ((heightfield->depth + CHUNK_SIDE - 1) / CHUNK_SIDE);
    build.first_chunk = g_new0(size_t, stacks + 1);
    for (size_t stack = 0; stack < stacks; stack++)
        build.first_chunk[stack + 1] =
            build.first_chunk[stack] + stack_height(heightfield, stack_origin(&build, stack));
    world->closed_below = true;
    progress_stage(progress, "Filling cells", stacks);
    bool ok = habitats_init(&build.habitats, &world->flyweights.types, LAYER_ROCK, error) &&
              build_chunks(&build, stacks, world, threads, error) && scatter(&build, world, error);
    habitats_clear(&build.habitats);
    g_free(build.first_chunk);
    return ok;
}
