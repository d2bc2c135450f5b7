// Turns tile ids into terrain types. Each tileset, image and tile is loaded when the map first uses
// it, so unused files are never read.
#pragma once

#include "io/json.h"
#include "io/loaded_world.h"

// A gid is a "global tile id", which numbers the tiles of all tilesets. Its top bits are flags.
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_FLAGS 0xf0000000U

// The units are pixels, and y points down.
typedef struct {
    TypeId type; // TYPE_AIR if the tileset has no such tile
    vec2s size, offset;
    vec2s anchor; // of a tile object: (0, 0) is its top left, and (1, 1) its bottom right
    bool fits_grid, keeps_aspect;
} Tile;

typedef struct Tilesets Tilesets;

// `map` and `path` must outlive the result.
Tilesets *tilesets_new(LoadedWorld *loaded, const cJSON *map, const char *path);
void tilesets_free(Tilesets *tilesets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tilesets, tilesets_free)

// The results live as long as the tilesets. These functions return NULL on failure.
const Tile *tilesets_tile(Tilesets *tilesets, uint32_t gid, GError **error);
const cJSON *tilesets_template(Tilesets *tilesets, const char *name, GError **error);

// A gid in a template refers to the template's own tileset.
const Tile *tilesets_template_tile(Tilesets *tilesets, const char *name, uint32_t gid,
                                   GError **error);
