// This program measures the Flyweight pattern without any graphics. It stores the cells of a large
// map in four ways. For each way, it prints the memory used and the time to add up the movement
// costs of all cells.
#include "base/clock.h"
#include "base/hash.h"
#include "base/text.h"
#include "bench/verdict.h"
#include "io/type_file.h"

#include <stdio.h>

enum { SIDE = 2048, CELLS = SIDE * SIDE, ROUNDS = 9, PATCH = 4 };

typedef enum { GRASS, SAND, SNOW, WATER, KINDS } Ground;

typedef struct {
    TerrainType types[KINDS];
    TerrainType *records;
    Ground *enums;
    const TerrainType **pointers;
    uint8_t *ids;
} Maps;

// These are twice the movement costs of the built-in types, written as code.
static uint32_t cost_by_switch(Ground ground) {
    switch (ground) {
    case GRASS:
        return 2;
    case SAND:
        return 3;
    case SNOW:
        return 4;
    default:
        return 6;
    }
}

// The cost is doubled to make it an integer. A chain of float additions would slow every layout.
static uint32_t cost_of(const TerrainType *type) {
    return (uint32_t)(int)(2 * type->movement_cost);
}

// Any odd stride visits each cell once. Stride 1 goes row by row, and a large stride jumps around.
#define WALK(name, cost)                                                                           \
    static uint32_t name(const Maps *maps, uint32_t stride) {                                      \
        uint32_t sum = 0;                                                                          \
        for (uint32_t step = 0, i = 0; step < CELLS; step++, i = (i + stride) % CELLS)             \
            sum += (cost);                                                                         \
        return sum;                                                                                \
    }

WALK(walk_records, cost_of(&maps->records[i]))
WALK(walk_enums, cost_by_switch(maps->enums[i]))
WALK(walk_pointers, cost_of(maps->pointers[i]))
WALK(walk_ids, cost_of(&maps->types[maps->ids[i]]))

static const struct {
    const char *name;
    size_t cell_bytes;
    uint32_t (*walk)(const Maps *maps, uint32_t stride);
} layouts[] = {{"whole records", sizeof(TerrainType), walk_records},
               {"enum and switch", sizeof(Ground), walk_enums},
               {"pointers", sizeof(TerrainType *), walk_pointers},
               {"one-byte ids", sizeof(uint8_t), walk_ids}};

enum { LAYOUTS = G_N_ELEMENTS(layouts) };

static bool fill(Maps *maps) {
    static const char *const names[KINDS] = {"grass", "sand", "snow", "water"};
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    bool ok = type_file_load(loaded, BUILTIN_TYPES, NULL);
    for (Ground kind = 0; ok && kind < KINDS; kind++) {
        TypeId id = TYPE_AIR;
        ok = registry_find(&loaded->world->flyweights.types.registry, names[kind], &id);
        maps->types[kind] = *types_get(&loaded->world->flyweights.types, id);
    }
    for (int i = 0; ok && i < CELLS; i++) {
        Ground kind = hash_at(1, i % SIDE / PATCH, i / SIDE / PATCH) % KINDS;
        maps->records[i] = maps->types[kind];
        maps->enums[i] = kind;
        maps->pointers[i] = &maps->types[kind];
        maps->ids[i] = (uint8_t)kind;
    }
    return ok;
}

int main(void) {
    static const uint32_t strides[2] = {1, 2592223};
    Maps maps = {.records = g_new(TerrainType, CELLS),
                 .enums = g_new(Ground, CELLS),
                 .pointers = g_new(const TerrainType *, CELLS),
                 .ids = g_new(uint8_t, CELLS)};
    bool ok = fill(&maps);
    double ns[LAYOUTS][2][ROUNDS] = {0};
    uint32_t expected = ok ? walk_enums(&maps, 1) : 0;
    for (int turn = 0; ok && turn < ROUNDS * 2 * LAYOUTS; turn++) {
        int round = turn / LAYOUTS / 2, order = turn / LAYOUTS % 2,
            layout = (turn + round) % LAYOUTS;
        double start = clock_ms();
        ok = layouts[layout].walk(&maps, strides[order]) == expected;
        ns[layout][order][round] = (clock_ms() - start) * 1e6 / CELLS;
    }
    printf("%-16s %6s %9s  %-24s %s\n", "cell layout", "bytes", "map size",
           "ns per cell, row by row", "ns per cell, scattered");
    for (int i = 0; ok && i < LAYOUTS; i++)
        printf("%-16s %6zu %9s  %-24s %s\n", layouts[i].name, layouts[i].cell_bytes,
               text_bytes(layouts[i].cell_bytes * CELLS).text,
               interval_text(geometric_mean_of(ns[i][0], ROUNDS), "").text,
               interval_text(geometric_mean_of(ns[i][1], ROUNDS), "").text);
    g_free(maps.records);
    g_free(maps.enums);
    g_free((void *)maps.pointers);
    g_free(maps.ids);
    if (!ok)
        fputs("cells: the layouts do not give the same sum\n", stderr);
    return !ok;
}
