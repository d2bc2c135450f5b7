#version 330 core
// The overlay. The atlas says how much of each pixel the ink covers.

uniform sampler2D atlas;

in vec2 atlas_texel;
flat in vec4 ink;

out vec4 pixel;

void main() {
    pixel = vec4(ink.rgb, ink.a * texelFetch(atlas, ivec2(atlas_texel), 0).r);
}
