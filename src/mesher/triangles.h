// This module turns a world's cells into one triangle mesh, so a voxel model can be used as a prop.
#pragma once

#include "world/world.h"

// Appends a Vertex list for the merged faces. Each vertex has the colour of its cell's material.
bool triangles_of_world(const World *world, Vector *vertices, GError **error);
