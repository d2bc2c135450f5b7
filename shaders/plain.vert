// The vertex part of --shading plain. Each direction of a face has a fixed brightness.

out vec2 texture_uv;
flat out uvec3 texture_place;
out vec3 lit_colour;

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    push_back_hidden_side(occlusion);
    // Tops get 1 and undersides 0.5. The four walls differ, so a mirrored world looks wrong.
    float light = dot(normal * normal, vec3(0.76, 0.75, 0.64)) + dot(normal, vec3(0.06, 0.25, 0.04));
    lit_colour = colour_of(material) * tint.rgb * light;
    texture_uv = uv;
    texture_place = material.yzw;
}
