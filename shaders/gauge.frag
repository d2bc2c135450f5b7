#version 330 core
// Reads one texel, so that a change of texture is one that the driver has to honour.

uniform sampler2DArray pages;

out vec4 pixel;

void main() {
    pixel = texelFetch(pages, ivec3(0), 0);
}
