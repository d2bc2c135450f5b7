// A grid of copies of one ball, as fine or as coarse as is asked, for sweeping a mesh's size.
#pragma once

#include "world/world.h"

// The ball has 12 x detail x detail triangles. NULL on failure.
World *balls_generate(int count, int detail, GError **error);
