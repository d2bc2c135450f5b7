#version 330 core
// --shading plain: the texture, and a fixed shade for each facing.

out vec2 texture_uv;
flat out uvec3 texture_place;
out vec3 lit_colour;

vec3 colour_of(uvec4 material); // lookup.vert

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    // Tops get 1 and undersides 0.5. The four walls differ, so that a mirrored world would show.
    float light = dot(normal * normal, vec3(0.76, 0.75, 0.64)) + dot(normal, vec3(0.06, 0.25, 0.04));
    lit_colour = colour_of(material) * tint.rgb * light;
    texture_uv = uv;
    texture_place = material.yzw;
}
