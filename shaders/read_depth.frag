// Writes the four bytes of each depth value as a colour, because OpenGL ES can read only colours.

uniform sampler2D depths;

out vec4 pixel;

void main() {
    uint bits = floatBitsToUint(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
    pixel = vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}
