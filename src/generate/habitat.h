// Chooses terrain types from their records, so that a new type needs no code.
#pragma once

#include "generate/heightfield.h"

// The conditions at one column, in the units of a Habitat.
typedef struct {
    float height, slope, patch;
} Site;

Site site_at(const Heightfield *heightfield, int x, int z);

// For each layer, the types that can fill it.
typedef struct {
    const Types *types;
    GArray *candidates[LAYERS]; // TypeId
} Habitats;

// Fails unless some type can fill the layer `needed`. Clear it afterwards either way.
bool habitats_init(Habitats *habitats, const Types *types, Layer needed, GError **error);
void habitats_clear(Habitats *habitats);

bool habitat_accepts(const Habitat *habitat, Site site);

// The last type of the layer that accepts the site, or `otherwise`.
TypeId habitats_pick(const Habitats *habitats, Layer layer, Site site, TypeId otherwise);

// For the layer that was needed: if none accepts the site, its first type.
TypeId habitats_pick_some(const Habitats *habitats, Layer layer, Site site);
