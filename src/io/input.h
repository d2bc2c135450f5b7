// The one way that loaders read files. The world remembers each, so that the window can tell when
// one of them is saved again.
#pragma once

#include "base/files.h"
#include "world/world.h"

// As files_read.
GBytes *input_read(World *world, const char *path, size_t limit, GError **error);

// Records something that was left out or changed, unless the same was already said.
void input_note(World *world, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Puts "path: " before the error's message, and yields false.
bool input_blame(const char *path, GError **error);
