#version 330 core
// culled and lod: the quads of quads.vert, with no attributes at all. Each vertex works out from
// its own number which quad it belongs to, and which corner it is, and fetches the quad itself.

// One for each quad.
uniform usamplerBuffer quads;

void draw_corner(uvec2 quad, vec2 corner); // unpack_quad.vert

void main() {
    uvec2 quad = texelFetch(quads, gl_VertexID >> 2).xy;
    draw_corner(quad, vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1));
}
