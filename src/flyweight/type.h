// The terrain-type flyweight: every fact about one kind of ground. A cell holds only the id, and
// no code switches on it.
#pragma once

#include "flyweight/material.h"
#include "flyweight/mesh.h"

// A bare integer, unlike the other ids, because chunks and instances pack it.
typedef uint16_t TypeId;

enum { TYPE_AIR = 0 };

// The parts of a landscape that a type can fill.
typedef enum {
    LAYER_NONE,
    LAYER_SURFACE,
    LAYER_SOIL,
    LAYER_ROCK,
    LAYER_WATER,
    LAYER_TRUNK,
    LAYER_ROUND_CROWN,
    LAYER_POINTED_CROWN,
    LAYER_TILE,    // of tiles:N
    LAYER_PROP,    // stands on those tiles. From here on, a layer holds props, not cells.
    LAYER_SCATTER, // stands on a terrain or a heightmap
    LAYERS
} Layer;

extern const char *const layer_names[LAYERS + 1]; // ends with NULL

typedef struct {
    float min, max;
} Range;

// Where the generators put a type. docs/types.md gives the units.
typedef struct {
    Layer layer;
    Range height, slope, patch;
    float density; // of props: the share of spots that get one
} Habitat;

typedef struct {
    const char *name;
    MeshId mesh;
    MaterialId material;
    bool solid, liquid;
    float movement_cost;
    Habitat habitat;
    Range scale;   // of its props
    float variety; // how far their tints stray, from 0 to 1
} TerrainType;

// A solid white cube that grows nowhere.
static const TerrainType TYPE_DEFAULT = {
    .solid = true,
    .movement_cost = 1,
    .habitat =
        {LAYER_NONE, {-INFINITY, INFINITY}, {-INFINITY, INFINITY}, {-INFINITY, INFINITY}, 0.1f},
    .scale = {1, 1},
};

typedef struct {
    Registry registry;
} Types;

void types_init(Types *types);

// Adds a copy of `type`, or replaces the type of that name, which keeps its id.
bool types_define(Types *types, const TerrainType *type, TypeId *id, GError **error);

static inline const TerrainType *types_get(const Types *types, TypeId id) {
    return registry_get(&types->registry, id);
}

// One more than the highest id.
static inline size_t types_count(const Types *types) {
    return registry_count(&types->registry);
}
