// The vertex shading of a Tiled map. The map has no lighting, so it looks as it does in Tiled.

out vec2 texture_uv;
flat out uvec3 texture_place;
flat out vec4 tile_colour;

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    tile_colour = vec4(colour_of(material), 1.0) * tint;
    texture_uv = uv;
    texture_place = material.yzw;
}
