// These are the built-in meshes for props. Each mesh is a stack of rings around the y axis.
#pragma once

#include "flyweight/mesh.h"

#define SHAPE_NAMES "pine, oak, rock, mound"

bool shape_exists(const char *name);

// Adds the mesh with this name to the registry. shape_exists(name) must be true.
bool shape_add(Meshes *meshes, const char *name, MeshId *id, GError **error);
