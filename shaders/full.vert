// The vertex part of --shading full. It computes the light from the sun and from the sky.
// full.frag adds the effects that change from pixel to pixel.

out vec2 texture_uv;
out vec3 surface_position;
flat out uvec4 texture_and_flags; // xyz: where the texture is; w: occlusion, and a bit for water
out vec3 lit_colour;

const vec3 TO_SUN = vec3(-0.42, 0.74, 0.525);
const vec3 SUNLIGHT = vec3(1.0, 0.86, 0.62);
const vec3 SKYLIGHT = vec3(0.40, 0.47, 0.62);
const vec3 GROUNDLIGHT = vec3(0.20, 0.19, 0.20);

void shade(vec3 position, vec3 normal, vec2 uv, uvec4 material, vec4 tint, uint occlusion) {
    occlusion = push_back_hidden_side(occlusion);
    vec3 light = mix(GROUNDLIGHT, SKYLIGHT, 0.5 + 0.5 * normal.y) +
                 SUNLIGHT * max(dot(normal, TO_SUN), 0.0);
    // Light adds up linearly. The square root is a cheap gamma correction for the screen.
    lit_colour = colour_of(material) * tint.rgb * sqrt(light);

    bool ripples = material.x >> 24 != 0u && normal.y > 0.5;
    texture_and_flags = uvec4(material.yzw, occlusion | uint(ripples) << 8);
    texture_uv = uv;
    surface_position = position;
}
