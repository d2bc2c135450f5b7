// A render target is where GL draws: a framebuffer with colour and depth, or the window.
#pragma once

#include "base/colour.h"
#include "base/error.h"
#include "platform/gl.h"

// For the window, only the size is set.
typedef struct {
    int width, height;
    GLuint framebuffer, colour, depth; // `colour` is a renderbuffer, and `depth` is a texture
    GLuint depth_reader;               // the program that target_read uses
} Target;

// Destroy the target afterwards, even if this fails. A zeroed target may be destroyed too.
bool target_create(Target *target, int width, int height, GError **error);
void target_destroy(Target *target);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Target, target_destroy)

void target_bind(const Target *target);

// Binds the target, and clears its colour and its depth.
void target_clear(const Target *target, Colour colour);

// Copies the pixel columns from `left` up to `right` between two targets of the same size.
void target_copy_columns(const Target *to, const Target *from, int left, int right);

static inline float target_aspect(const Target *target) {
    return (float)target->width / (float)target->height;
}

// The pixels of a target, with the top row first.
typedef struct {
    int width, height;
    Colour *colours;
    float *depths; // 1 where nothing was drawn
} Picture;

// Clear the picture afterwards, even if these fail. The first leaves `depths` NULL, and is the only
// one that can read the window.
bool target_read_colours(const Target *target, Picture *picture, GError **error);
bool target_read(const Target *target, Picture *picture, GError **error);

bool picture_is_empty(const Picture *picture);
void picture_clear(Picture *picture);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)
