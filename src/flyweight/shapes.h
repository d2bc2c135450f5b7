// The built-in props: low-polygon shapes, turned as on a lathe.
#pragma once

#include "flyweight/mesh.h"

#define SHAPE_NAMES "pine, oak, rock, mound"

bool shape_exists(const char *name);

// Registers a shape that exists, under its own name.
bool shape_add(Meshes *meshes, const char *name, MeshId *id, GError **error);
