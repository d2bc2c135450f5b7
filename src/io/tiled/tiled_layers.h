// A map's visible layers, in drawing order, with their groups flattened away and their tiles
// decoded. Nothing here reads another file.
#pragma once

#include "io/json.h"
#include "world/world.h"

typedef struct {
    int32_t x, y;
    uint32_t gid;
} TiledCell;

typedef struct {
    const cJSON *node;
    vec2s offset; // in pixels
    vec4s tint;
    Vector cells; // the filled ones, in the map's render order; none in a layer of objects
} TiledLayer;

typedef struct {
    GArray *layers;
    size_t cell_count, image_layers;
} TiledLayers;

// Clear them afterwards even if this fails.
bool tiled_layers_read(TiledLayers *layers, const cJSON *map, GError **error);
void tiled_layers_clear(TiledLayers *layers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TiledLayers, tiled_layers_clear)

// Puts the layer's name before the error's message, and yields false.
bool tiled_layer_blame(const TiledLayer *layer, GError **error);
