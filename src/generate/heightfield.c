#include "generate/heightfield.h"

#include "base/jobs.h"
#include "generate/spawn.h"
#include "generate/trees.h"

#include <string.h>

enum { SOIL_DEPTH = 2 };

// A column has four bands, from the bottom up: rock, soil, surface and water. A band ends at `top`.
typedef struct {
    TypeId type;
    int top;
} Band;

enum { BANDS = 4 };

// A stack is all the chunks above one square of 32x32 columns. Each stack is one parallel job.
typedef struct {
    Band bands[CHUNK_SIDE][CHUNK_SIDE][BANDS]; // [z][x]
    CellArray cells;
} Scratch;

typedef struct {
    const Heightfield *heightfield;
    Habitats habitats;
    Progress *progress;
    int stacks_across;
    size_t *first_chunk; // Stack s has the chunks from first_chunk[s] up to first_chunk[s + 1].
    Chunk **chunks;
} Build;

static Cell stack_origin(const Build *build, size_t stack) {
    return (Cell){(int)(stack % build->stacks_across) * CHUNK_SIDE, 0,
                  (int)(stack / build->stacks_across) * CHUNK_SIDE};
}

// Returns how many chunks the stack may need. Trees in the next stack can reach into this stack.
static int stack_height(const Heightfield *heightfield, Cell origin) {
    int top = 0;
    for (int z = -TREE_RADIUS; z < CHUNK_SIDE + TREE_RADIUS; z++)
        for (int x = -TREE_RADIUS; x < CHUNK_SIDE + TREE_RADIUS; x++) {
            const Column *column = heightfield_column(heightfield, origin.x + x, origin.z + z);
            top = MAX(top, MAX(column->water, column_ground(column)));
        }
    return (top + (heightfield->trees ? TREE_HEIGHT : 0) + CHUNK_SIDE - 1) / CHUNK_SIDE;
}

static void choose_bands(const Build *build, int x, int z, Band *bands) {
    const Heightfield *heightfield = build->heightfield;
    const Habitats *habitats = &build->habitats;
    const Column *column = heightfield_column(heightfield, x, z);
    int ground = column_ground(column);
    Site site = site_at(heightfield, x, z);
    // If no type accepts the site for a layer, the type of the layer below is used.
    TypeId rock = habitats_pick_required(habitats, LAYER_ROCK, site);
    TypeId soil = habitats_pick(habitats, LAYER_SOIL, site, rock);
    bands[0] = (Band){rock, ground - 1 - SOIL_DEPTH};
    bands[1] = (Band){soil, ground - 1};
    bands[2] = (Band){habitats_pick(habitats, LAYER_SURFACE, site, soil), ground};
    if (column->water > ground) {
        site.height = (float)(ground - column->water) / (float)MAX(1, heightfield->sea);
        bands[3] = (Band){habitats_pick(habitats, LAYER_WATER, site, TYPE_AIR), column->water};
    }
}

static void fill_bands(Scratch *scratch, int base) {
    memset(&scratch->cells, 0, sizeof scratch->cells);
    for (int z = 0; z < CHUNK_SIDE; z++)
        for (int x = 0; x < CHUNK_SIDE; x++)
            for (int i = 0, y = 0; i < BANDS; i++) {
                Band band = scratch->bands[z][x][i];
                for (int end = MIN(band.top - base, CHUNK_SIDE); y < end; y++)
                    scratch->cells.types[y][z][x] = band.type;
            }
}

static bool build_stack(void *context, size_t stack) {
    const Build *build = context;
    const Heightfield *heightfield = build->heightfield;
    Cell origin = stack_origin(build, stack);
    g_autofree Scratch *scratch = g_try_new0(Scratch, 1);
    if (!scratch)
        return false;
    for (int z = 0; z < MIN(CHUNK_SIDE, heightfield->depth - origin.z); z++)
        for (int x = 0; x < MIN(CHUNK_SIDE, heightfield->width - origin.x); x++)
            choose_bands(build, origin.x + x, origin.z + z, scratch->bands[z][x]);
    bool ok = true;
    for (size_t i = build->first_chunk[stack]; ok && i < build->first_chunk[stack + 1]; i++) {
        fill_bands(scratch, origin.y);
        if (heightfield->trees)
            trees_grow(heightfield, &build->habitats, origin, &scratch->cells);
        build->chunks[i] = chunk_pack(origin, &scratch->cells);
        ok = build->chunks[i] != NULL;
        origin.y += CHUNK_SIDE;
    }
    return ok && progress_add(build->progress, 1);
}

// Threads build the chunks in any order, but the chunks are added to the world in a fixed order.
static bool build_chunks(Build *build, size_t stacks, World *world, int threads, GError **error) {
    size_t count = build->first_chunk[stacks];
    if (count > world_chunk_limit(world))
        return fail(
            error, BAD_INPUT,
            "the terrain needs %zu chunks, and the limit is %zu: lower its size or --height", count,
            world_chunk_limit(world));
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

// Puts props on the ground wherever there is no water and no tree.
static bool scatter(const Build *build, World *world, GError **error) {
    const Heightfield *heightfield = build->heightfield;
    for (int z = 0; build->habitats.candidates[LAYER_SCATTER]->len > 0 && z < heightfield->depth;
         z++, progress_add(build->progress, 0)) // this lets a browser draw the page
        for (int x = 0; x < heightfield->width; x++) {
            int ground = column_ground(heightfield_column(heightfield, x, z));
            if (world_get(world, (Cell){x, ground, z}) == TYPE_AIR &&
                !spawn_on_cell(world, &build->habitats, LAYER_SCATTER, site_at(heightfield, x, z),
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
    progress_stage(progress, "Filling the cells", stacks);
    bool ok = habitats_init(&build.habitats, &world->flyweights.types, LAYER_ROCK, error) &&
              build_chunks(&build, stacks, world, threads, error) && scatter(&build, world, error);
    habitats_clear(&build.habitats);
    g_free(build.first_chunk);
    return ok;
}
