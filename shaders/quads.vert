// faces and merged: the shared mesh is one quad, and an instance takes only 8 bytes.
// A quad on a grid needs no matrix. Its cell, its direction and its size are enough.

// Shared by all quads.
layout(location = 0) in vec2 corner; // from (0, 0) to (1, 1)

// One for each quad.
layout(location = 1) in uvec2 quad;

// unpack_quad.vert has draw_corner.
void main() {
    draw_corner(quad, corner);
}
