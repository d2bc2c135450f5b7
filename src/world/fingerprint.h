// One number for what a world holds, however it came to hold it.
#pragma once

#include "world/world.h"

// Of the cells, the props less any debris, and how each type looks.
uint64_t world_fingerprint(const World *world);
