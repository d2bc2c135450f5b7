// This module makes a lower level of detail: it shrinks 2x2x2 chunks into one chunk.
#pragma once

#include "world/chunk.h"

// A coarse cell is filled if any of its eight fine cells is filled, so no gap can open between two
// levels of detail. It gets the type of its highest fine cell. Bits 0, 1 and 2 of an index in
// `parts` are x, y and z, and a part may be NULL. Returns a chunk at (0, 0, 0), or NULL on failure.
Chunk *coarsen(const Chunk *const parts[8]);
