// Images in and out, through stb_image and stb_image_write.
#pragma once

#include "flyweight/texture.h"

// The one texture for this file. It is read the first time that it is asked for.
bool image_share_texture(Textures *textures, const char *path, TextureId *id, GError **error);

// Pixels are top row first. Alpha is not written.
bool image_write_png(const char *path, const Colour *pixels, int width, int height, GError **error);
