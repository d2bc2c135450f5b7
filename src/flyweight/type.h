// A terrain type is the flyweight that objects refer to. It holds every fact about one kind of cell
// or prop, such as grass or a pine tree. A cell stores only the id of its type.
//
// Code reads the fields of a type, and never has a `switch` on the id. So a user can add a type in
// a data file, with no new code. This is also called the Type Object pattern.
#pragma once

#include "flyweight/ids.h"
#include "flyweight/registry.h"

#include <math.h>

// A layer is a part of a landscape that the generators fill with a type.
typedef enum {
    LAYER_NONE,
    LAYER_SURFACE,
    LAYER_SOIL,
    LAYER_ROCK,
    LAYER_WATER,
    LAYER_TRUNK,
    LAYER_ROUND_CROWN,
    LAYER_POINTED_CROWN,
    LAYER_TILE,    // These are the cells of tiles:N.
    LAYER_PROP,    // These props stand on the tiles. All earlier layers hold cells.
    LAYER_SCATTER, // These props stand on a terrain or a heightmap.
    LAYERS
} Layer;

extern const char *const layer_names[LAYERS + 1]; // The list ends with NULL.

typedef struct {
    float min, max;
} Range;

// A habitat says where the generators put a type. docs/types.md explains the units.
typedef struct {
    Layer layer;
    Range height, slope, patch;
    float density; // This is the fraction of suitable places that get a prop.
} Habitat;

typedef struct {
    const char *name;
    MeshId mesh;
    MaterialId material;
    bool solid, liquid;
    float movement_cost;
    Habitat habitat;
    Range scale;   // Each prop gets a random scale in this range.
    float variety; // This says how much the tints of the props vary, from 0 to 1.
} TerrainType;

// The default type is a solid white cube that no generator places.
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

// Adds a copy of `type`. If a type with that name exists, it is replaced and keeps its id.
bool types_define(Types *types, const TerrainType *type, TypeId *id, GError **error);

static inline const TerrainType *types_get(const Types *types, TypeId id) {
    return registry_get(&types->registry, id);
}

// The count includes TYPE_AIR, so every id is less than the count.
static inline size_t types_count(const Types *types) {
    return registry_count(&types->registry);
}
