#include "generate/noise.h"

#include "base/hash.h"

#include <stb_perlin.h>

// The seed of stb_perlin has only 8 bits. So each field is a 2D slice through the 3D noise, and our
// seed chooses where the slice lies.
Noise noise_from(uint32_t seed) {
    Noise noise;
    for (int field = 0; field < FIELDS; field++)
        for (int axis = 0; axis < 3; axis++)
            noise.slices[field].raw[axis] = 256 * hash_unit(seed, -1 - field, axis);
    return noise;
}

float noise_at(const Noise *noise, Field field, vec2s at, float wavelength, int octaves) {
    vec3s slice = noise->slices[field];
    float sum = 0;
    for (int octave = 0; octave < octaves; octave++) {
        float frequency = (float)(1 << octave), scale = frequency / wavelength;
        sum += stb_perlin_noise3(slice.x + at.x * scale, slice.y + at.y * scale, slice.z, 0, 0, 0) /
               frequency;
    }
    return sum;
}

float noise_patch(const Noise *noise, vec2s at, float wavelength) {
    return glm_clamp_zo(0.5f + 0.7f * noise_at(noise, FIELD_PATCH, at, wavelength, 2));
}
