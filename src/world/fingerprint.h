// A fingerprint is a hash of a world's contents. Equal worlds have equal fingerprints, even if they
// were built or edited in a different order.
#pragma once

#include "world/world.h"

// Hashes the cells, the props and the appearance of each type. Debris is not included.
uint64_t world_fingerprint(const World *world);
