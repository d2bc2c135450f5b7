#version 330 core
// --shading plain. All but the texture was done in plain.vert.

in vec2 texture_uv;
flat in uvec3 texture_place;
in vec3 lit_colour;

out vec4 pixel;

vec4 texture_at(uvec3 place, vec2 uv, bool repeats); // texture.frag
void cut_holes(uvec3 place, float alpha);            // cutout.frag or opaque.frag

void main() {
    vec4 texel = texture_at(texture_place, texture_uv, true);
    cut_holes(texture_place, texel.a);
    pixel = vec4(texel.rgb * lit_colour, 1.0);
}
