// Reads a material's texture from the atlas, which is one large texture that holds all the others.
//
// The mip levels of a texture lie side by side in the atlas (see src/flyweight/texture.h).
// OpenGL can repeat and mipmap only a whole texture, so this file does both for a part of one.

uniform sampler2DArray atlas;

ivec2 halves(uint word) {
    return ivec2(word & 0xffffu, word >> 16);
}

// A float's exponent is its logarithm to base 2, rounded down.
int whole_log2(float value) {
    return (floatBitsToInt(value) >> 23) - 127;
}

// `place` says where the texture is in the atlas. It is the last three numbers of a material.
vec4 texture_at(uvec3 place, vec2 uv, bool repeats) {
    ivec2 corner = halves(place.x), size = halves(place.y);
    int layer = halves(place.z).x, last_level = halves(place.z).y & 255;

    // Choose the mip level in which one texel is about as large as one pixel.
    vec2 step_x = dFdx(uv) * vec2(size), step_y = dFdy(uv) * vec2(size);
    float squared_step = max(dot(step_x, step_x), dot(step_y, step_y));
    int level = clamp((whole_log2(squared_step) + 1) >> 1, 0, last_level);

    // Images are stored top row first, and v runs upwards.
    ivec2 level_size = size >> level;
    vec2 within = repeats ? fract(vec2(uv.x, -uv.y)) : max(vec2(uv.x, 1.0 - uv.y), 0.0);
    ivec2 texel = min(ivec2(within * vec2(level_size)), level_size - 1);
    texel.x += 2 * size.x - (2 * size.x >> level);
    return texelFetch(atlas, ivec3(corner + texel, layer), 0);
}
