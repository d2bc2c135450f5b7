// A loaded world is a world, together with what is known about the files that it came from. The
// loaders fill it in. Drawing and editing need only the world.
#pragma once

#include "world/world.h"

typedef struct {
    World *world;
    GPtrArray *notes;  // These sentences tell the user what a loader left out.
    GHashTable *files; // This table holds the files_stamp() of each file that was read, by path.
    char *origin;      // An autosave file names the world that was being edited. Otherwise NULL.
    GArray *expected_types; // A user's types file gave these TypeIds a habitat.

    // A .fly file stores these fields with the world.
    size_t tile_count;     // This many of the props are the tiles of a Tiled map.
    Box tile_box;          // This box contains those tiles. Its unit is one tile.
    size_t mesh_triangles; // This is the size of the mesh, if the world came from a mesh file.
    GBytes *vox_palette;   // If this is not NULL, it keeps a .vox file's palette for export.
} LoadedWorld;

// The result becomes the owner of `world`.
LoadedWorld *loaded_world_new(World *world);
void loaded_world_free(LoadedWorld *loaded); // `loaded` may be NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedWorld, loaded_world_free)
