// Chooses terrain types from their records, so that a new type needs no code.
#pragma once

#include "world/relief.h"

// The conditions at one column, in the units of a Habitat.
typedef struct {
    float height, slope, patch;
} Site;

Site site_at(const Relief *relief, int x, int z);

// For each layer, the types that can fill it.
typedef struct {
    const Types *types;
    GArray *candidates[LAYERS]; // TypeId
} Habitats;

// Clear it afterwards even if this fails.
bool habitats_init(Habitats *habitats, const Types *types, GError **error);
void habitats_clear(Habitats *habitats);

// The last type of the layer that accepts the site, or `otherwise`.
TypeId habitats_pick(const Habitats *habitats, Layer layer, Site site, TypeId otherwise);
