// Props are spawned as copies of a prototype. The terrain type is the prototype; a copy differs
// from it in place, turn, scale and tint, and shares all the rest.
#pragma once

#include "generate/habitat.h"

// A copy standing at `foot`. `dice` decides how it differs.
Object spawn_copy(const Types *types, TypeId prototype, vec3s foot, uint32_t dice);

// Gives each type of the layer that accepts the site its chance, the last first, to put one prop
// somewhere on top of `ground`.
bool spawn_on(World *world, const Habitats *habitats, Layer layer, Site site, Cell ground,
              uint32_t seed, GError **error);

// `count` copies, spaced to suit the mesh, on level ground that is not drawn.
bool spawn_forest(World *world, TypeId prototype, int count, uint32_t seed, GError **error);
