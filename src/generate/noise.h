// This module gives smooth 2D Perlin noise. One seed gives several independent noise fields.
#pragma once

#include <cglm/struct.h>

typedef enum { FIELD_COAST, FIELD_RANGES, FIELD_HILLS, FIELD_RIDGES, FIELD_PATCH, FIELDS } Field;

typedef struct {
    vec3s slices[FIELDS];
} Noise;

Noise noise_from(uint32_t seed);

// Returns a value from about -0.7 to 0.7. The largest bumps are `wavelength` cells apart, and each
// further octave adds bumps of half the size.
float noise_at(const Noise *noise, Field field, vec2s at, float wavelength, int octaves);

// Returns the `patch` value of a Site, from 0 to 1.
float noise_patch(const Noise *noise, vec2s at, float wavelength);
