// This generator makes a grid of equal balls. A sweep uses it to vary the number of triangles.
#pragma once

#include "world/world.h"

// Each ball has 12 * detail * detail triangles. Returns NULL on failure.
World *balls_generate(int count, int detail, GError **error);
