#version 330 core
// --shading plain. All but the texture was done in plain.vert.

in vec2 texture_uv;
flat in uvec3 texture_place;
flat in vec3 lit_colour;

out vec4 pixel;

vec4 texture_at(uvec3 place, vec2 uv); // texture.frag

void main() {
    pixel = vec4(texture_at(texture_place, texture_uv).rgb * lit_colour, 1.0);
}
