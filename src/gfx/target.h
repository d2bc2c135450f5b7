// Somewhere to draw: a framebuffer with colour and depth, or the window's own.
#pragma once

#include "base/error.h"
#include "flyweight/texture.h"

#include "platform/gl.h"

// For the window, only the size is set.
typedef struct {
    int width, height;
    GLuint framebuffer, colour, depth;
} Target;

// Destroy it afterwards even if this fails.
bool target_create(Target *target, int width, int height, GError **error);
void target_destroy(Target *target); // a zeroed one too
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_destroy)

void target_bind(const Target *target);

// Copies the columns from `left` up to `right` between targets of one size. It is no draw call.
void target_copy_columns(const Target *to, const Target *from, int left, int right);

static inline float target_aspect(const Target *target) {
    return (float)target->width / (float)target->height;
}

// What a target held, top row first.
typedef struct {
    int width, height;
    Colour *colours;
    float *depths; // 1 where nothing was drawn
} Picture;

// Clear the picture afterwards even if this fails.
bool target_read(const Target *target, Picture *picture, GError **error);
bool picture_is_empty(const Picture *picture);
void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)
