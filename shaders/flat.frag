// The fragment shading of a Tiled map. Tiles are blended in the order that the file gives them.

in vec2 texture_uv;
flat in uvec3 texture_place;
flat in vec4 tile_colour;

out vec4 pixel;

void main() {
    // The texture must not repeat. If it did, a pixel on one edge could show the opposite edge.
    pixel = texture_at(texture_place, texture_uv, false) * tile_colour;
}
