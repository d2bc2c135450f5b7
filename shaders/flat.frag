#version 330 core
// A Tiled map. Tiles are blended in the order of their instances, which is the file's order.

in vec2 texture_uv;
flat in uvec3 texture_place;
flat in vec4 tile_colour;

out vec4 pixel;

vec4 texture_at(uvec3 place, vec2 uv, bool repeats); // texture.frag

void main() {
    // A tile does not repeat, or a pixel right on its edge would show the opposite edge.
    pixel = texture_at(texture_place, texture_uv, false) * tile_colour;
}
