// This module adds rivers that never flow uphill and always reach the sea. It follows rain water
// over a coarse grid of nodes, and carves a valley wherever enough water collects.
#pragma once

#include "generate/heightfield.h"

// `spacing` is the distance between nodes, in cells. The edge of the heightfield must be sea.
// Returns false if memory runs out.
bool rivers_carve(Heightfield *heightfield, int spacing);
