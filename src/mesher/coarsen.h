// Halves the detail of eight chunks into one.
#pragma once

#include "world/chunk.h"

// A coarse cell is filled if any of its eight is, so a coarse surface always encloses the fine one
// and no gap can open between the two. It takes the type of the highest. Bits 0, 1 and 2 of a
// part's index are its x, y and z; parts may be NULL. The result's origin is (0, 0, 0), and it is
// NULL when memory runs out.
Chunk *coarsen(const Chunk *const parts[8]);
