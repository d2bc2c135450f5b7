// A colour with 8 bits for each channel.
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Colour;

static const Colour WHITE = {255, 255, 255, 255};

// Packs a colour into 32 bits, with red in the lowest byte.
static inline uint32_t colour_to_word(Colour colour) {
    return colour.r | colour.g << 8 | colour.b << 16 | (uint32_t)colour.a << 24;
}

static inline Colour colour_of_word(uint32_t word) {
    return (Colour){(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                    (uint8_t)(word >> 24)};
}

// Returns the squared distance between two colours. Alpha is ignored.
static inline int colour_distance(Colour a, Colour b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

static inline Colour colour_multiply(Colour a, Colour b) {
    return (Colour){(uint8_t)(a.r * b.r / 255), (uint8_t)(a.g * b.g / 255),
                    (uint8_t)(a.b * b.b / 255), (uint8_t)(a.a * b.a / 255)};
}

// Converts each channel to a number from 0 to 1.
static inline vec4s colour_to_unit(Colour colour) {
    return glms_vec4_divs((vec4s){{colour.r, colour.g, colour.b, colour.a}}, 255);
}
