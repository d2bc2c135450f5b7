// A world's cells as one mesh, so that a voxel model can be a flyweight like any other.
#pragma once

#include "world/world.h"

// Appends Vertex records for the merged faces, painted in their materials' colours.
bool triangles_of_world(const World *world, Vector *vertices, GError **error);
