// A vertex is one corner of a triangle in a mesh.
#pragma once

#include "base/colour.h"

typedef struct {
    vec3s position, normal;
    vec2s uv;
    Colour colour; // The alpha channel holds the number of the vertex's submesh.
} Vertex;

static const Colour NO_VERTEX_COLOUR = {255, 255, 255, 0};
