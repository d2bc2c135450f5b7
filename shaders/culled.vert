// culled and lod: this shader draws the same quads as quads.vert, but it has no attributes.
// Each vertex uses its own number to find its quad and its corner, and then reads the quad from a
// texture. This technique is called vertex pulling.

// One for each quad.
uniform usampler2D quads;

// unpack_quad.vert has draw_corner.
void main() {
    // A quad has six vertices. Its two triangles use the corners 0, 1, 2 and 3, 2, 1.
    int index = gl_VertexID / 6, vertex = gl_VertexID - 6 * index;
    int corner = min(vertex, 6 - vertex);
    uvec2 quad = texelFetch(quads, texel_at(index), 0).xy;
    draw_corner(quad, vec2(corner & 1, corner >> 1));
}
