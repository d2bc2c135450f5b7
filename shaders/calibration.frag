// Reads one texel, so that the driver cannot ignore a change of texture.

uniform sampler2DArray atlas;

out vec4 pixel;

void main() {
    pixel = texelFetch(atlas, ivec3(0), 0);
}
