// This module chooses a terrain type for each place. It compares the conditions at the place with
// the Habitat of each type, so adding a type needs no new code.
#pragma once

#include "generate/heightfield.h"

// A Site holds the conditions at one (x, z) position, in the same units as a Habitat.
typedef struct {
    float height, slope, patch;
} Site;

Site site_at(const Heightfield *heightfield, int x, int z);

// Habitats lists, for each layer, the types that can fill that layer.
typedef struct {
    const Types *types;
    GArray *candidates[LAYERS]; // Items are TypeId.
} Habitats;

// Fails if no type can fill the `required` layer. Call habitats_clear() even after a failure.
bool habitats_init(Habitats *habitats, const Types *types, Layer required, GError **error);
void habitats_clear(Habitats *habitats);

bool habitat_accepts(const Habitat *habitat, Site site);

// Returns the last type of the layer that accepts the site. If no type does, returns `otherwise`.
TypeId habitats_pick(const Habitats *habitats, Layer layer, Site site, TypeId otherwise);

// Like habitats_pick() for the required layer, but falls back to the first type of that layer.
TypeId habitats_pick_required(const Habitats *habitats, Layer layer, Site site);
