// This module builds trees out of cells. The position of a tree depends only on the seed, so when a
// tree crosses a chunk border, each chunk can build its own part independently.
#pragma once

#include "generate/habitat.h"

enum { TREE_RADIUS = 2, TREE_HEIGHT = 9 }; // These limits are measured from the base of the trunk.

// Adds trees to the chunk at `origin`. Only empty cells are changed.
void trees_grow(const Heightfield *heightfield, const Habitats *habitats, Cell origin,
                CellArray *cells);
