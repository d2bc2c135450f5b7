// Lists the visible layers of a map in drawing order, and decodes their tiles. A layer inherits the
// offset and tint of the groups that hold it.
#pragma once

#include "io/json.h"
#include "io/loaded_world.h"

typedef struct {
    int32_t x, y;
    uint32_t gid;
} TiledCell;

typedef struct {
    const cJSON *node;
    vec2s offset; // in pixels
    vec4s tint;
    Vector cells; // the filled cells, in the map's render order; empty in an object layer
} TiledLayer;

typedef struct {
    GArray *layers;
    size_t cell_count, image_layers;
} TiledLayers;

// The world receives only the notes. Clear the layers afterwards, even if this fails.
bool tiled_layers_read(TiledLayers *layers, LoadedWorld *loaded, const cJSON *map, GError **error);
void tiled_layers_clear(TiledLayers *layers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledLayers, tiled_layers_clear)

// Puts the layer's name before the error's message, and returns false.
bool tiled_layer_blame(const TiledLayer *layer, GError **error);
