// Finds out which files of the user's --shaders folder the modes really use.
#pragma once

#include "render/renderer.h"

// Adds a sentence about each mode to `sentences`. Fails if the modes use no file of the folder,
// because the results would then say nothing about the folder. Does nothing if there is no folder.
// With `every_shading`, the files of both shadings count.
bool shader_use_describe(RenderSetup setup, const Mode *const *modes, bool every_shading,
                         GPtrArray *sentences, GError **error);
