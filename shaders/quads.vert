#version 330 core
// faces and merged: the shared mesh is one quad. On a grid a whole matrix says too much, so an
// instance is 8 bytes: which cell, which side of it, and how many cells wide and high.

// Shared by all quads.
layout(location = 0) in vec2 corner; // from (0, 0) to (1, 1)

// One for each quad.
layout(location = 1) in uvec2 quad;

void draw_corner(uvec2 quad, vec2 corner); // unpack_quad.vert

void main() {
    draw_corner(quad, corner);
}
