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
    LAYERS
} Layer;

typedef struct {
    float least, most;
} Range;

// Where the terrain generator puts a type. docs/types.md gives the units.
typedef struct {
    Layer layer;
    Range height, slope, patch;
} Habitat;

typedef struct {
    const char *name;
    MeshId mesh;
    MaterialId material;
    bool solid, liquid;
    float movement_cost;
    Habitat habitat;
} TerrainType;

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
