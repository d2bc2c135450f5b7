// The window's colours and measures. Lengths are in points.
#pragma once

#include "flyweight/texture.h"

static const Colour PANEL = {14, 20, 32, 250}, WELL = {255, 255, 255, 18};
static const Colour BRIGHT = {244, 247, 252, 255}, DIM = {160, 172, 192, 255};
static const Colour CAUTION = {255, 222, 120, 255};
// People with colour blindness can also tell orange from blue.
static const Colour ORANGE = {255, 166, 77, 255}, BLUE = {102, 204, 255, 255};

static const float MARGIN = 12, PADDING = 14, LINE = 19, GAP = 6, BUTTON_HEIGHT = 26;

static inline Colour faded(Colour colour, uint8_t alpha) {
    colour.a = alpha;
    return colour;
}
