// The overlay. The font's atlas says how much of each pixel a letter covers.

uniform sampler2D atlas;

in vec2 atlas_texel;
flat in vec4 ink;

out vec4 pixel;

void main() {
    pixel = vec4(ink.rgb, ink.a * texelFetch(atlas, ivec2(atlas_texel), 0).r);
}
