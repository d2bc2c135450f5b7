// Rivers that never run uphill and always reach the sea. Rain is traced over a coarse grid, and
// wherever enough of it gathers, a valley is carved and filled.
#pragma once

#include "generate/heightfield.h"

// `spacing` is the grid's step in cells, which sets the scale of the network. The relief's edge
// must be sea. False when memory runs out.
bool rivers_carve(Heightfield *heightfield, int spacing);
