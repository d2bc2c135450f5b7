// This module creates props with the Prototype pattern. A terrain type is the prototype. Each copy
// has its own position, rotation, scale and tint, and shares everything else with the prototype.
#pragma once

#include "generate/habitat.h"

// Puts at most one prop on top of the `ground` cell. The types of the layer that accept the site
// are tried from last to first, and the density of a type is its probability of being chosen.
bool spawn_on_cell(World *world, const Habitats *habitats, Layer layer, Site site, Cell ground,
                   uint32_t seed, GError **error);

// Adds `count` copies in a rough grid at y = 0. The spacing depends on the size of the mesh.
bool spawn_forest(World *world, TypeId prototype, int count, uint32_t seed, GError **error);
