// Smooth noise over the ground. Each seed has many independent fields.
#pragma once

#include <cglm/struct.h>

typedef enum { FIELD_COAST, FIELD_RANGES, FIELD_HILLS, FIELD_RIDGES, FIELD_PATCH, FIELDS } Field;

typedef struct {
    vec3s slices[FIELDS];
} Noise;

Noise noise_from(uint32_t seed);

// About -0.7 to 0.7, with swells `wavelength` cells apart. Each octave adds ones half the size.
float noise_at(const Noise *noise, Field field, vec2s at, float wavelength, int octaves);

// A habitat's `patch`, from 0 to 1.
float noise_patch(const Noise *noise, vec2s at, float wavelength);
