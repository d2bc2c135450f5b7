// The fragment part of --shading plain. It multiplies the colour from plain.vert by the texture.

in vec2 texture_uv;
flat in uvec3 texture_place;
in vec3 lit_colour;

out vec4 pixel;

void main() {
    vec4 texel = texture_at(texture_place, texture_uv, true);
    alpha_test(texture_place, texel.a);
    pixel = vec4(texel.rgb * lit_colour, 1.0);
}
