// Trees of cubes. Where each stands follows from the seed, so every chunk can grow its own part
// of a tree that straddles it.
#pragma once

#include "generate/habitat.h"

enum { TREE_REACH = 2, TREE_HEIGHT = 9 }; // from the foot of the trunk, at most

// Grows into the empty cells of the chunk at `origin`.
void trees_grow(const Heightfield *heightfield, const Habitats *habitats, Cell origin,
                LooseCells *cells);
