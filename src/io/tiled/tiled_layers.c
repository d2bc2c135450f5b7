#include "io/tiled/tiled_layers.h"

#include "io/input.h"
#include "io/tiled/tiled_data.h"
#include "io/tiled/tiled_document.h"
#include "io/tiled/tiled_tilesets.h"

// The most places for tiles, filled or empty, in all layers. That is 256 MiB of tile ids.
enum { MAX_PLACES = 8192 * 8192 };

bool tiled_layer_blame(const TiledLayer *layer, GError **error) {
    return fail_at(error, "layer '%s': ", json_text(layer->node, "name", "(unnamed)"));
}

// NOLINTNEXTLINE(misc-no-recursion): TILED_MAX_DEPTH bounds it
static bool flatten(TiledLayers *layers, LoadedWorld *loaded, TiledLayer group, int depth,
                    GError **error) {
    if (depth > TILED_MAX_DEPTH)
        return fail(error, BAD_INPUT, "groups are nested past the limit of %d", TILED_MAX_DEPTH);
    for (const cJSON *node = json_first(group.node, "layers"); node; node = node->next) {
        bool hidden = tiled_number(node, "visible", 1) == 0;
        input_left_out(loaded, hidden, "hidden layers");
        if (hidden)
            continue;
        input_left_out(loaded,
                       tiled_number(node, "parallaxx", 1) != 1 ||
                           tiled_number(node, "parallaxy", 1) != 1,
                       "parallax");
        input_left_out(loaded, strcmp(json_text(node, "mode", "normal"), "normal") != 0,
                       "blend modes");
        tiled_note_properties(loaded, node);
        Colour colour = tiled_colour(node, "tintcolor", WHITE);
        vec4s tint = {{colour.r, colour.g, colour.b,
                       colour.a * glm_clamp_zo((float)tiled_number(node, "opacity", 1))}};
        TiledLayer layer = {.node = node,
                            .offset = {{group.offset.x + (float)tiled_number(node, "offsetx", 0),
                                        group.offset.y + (float)tiled_number(node, "offsety", 0)}},
                            .tint = glms_vec4_mul(group.tint, glms_vec4_divs(tint, 255)),
                            .cells = VECTOR_OF(TiledCell, NULL)};
        const char *type = json_text(node, "type", "");
        if (strcmp(type, "group") == 0 && !flatten(layers, loaded, layer, depth + 1, error))
            return false;
        if (strcmp(type, "tilelayer") == 0 || strcmp(type, "objectgroup") == 0)
            g_array_append_val(layers->layers, layer);
        layers->image_layers += strcmp(type, "imagelayer") == 0;
    }
    return true;
}

// A block is a rectangle of tiles. A layer of an infinite map has many blocks, which Tiled calls
// chunks. Any other layer is one block.
static const cJSON *first_block(const cJSON *layer, bool infinite) {
    if (strcmp(json_text(layer, "type", ""), "tilelayer") != 0)
        return NULL;
    return infinite || json_get(layer, "chunks") ? json_first(layer, "chunks") : layer;
}

static const cJSON *next_block(const cJSON *layer, const cJSON *block) {
    return block == layer ? NULL : block->next;
}

static double places_in(const cJSON *block) {
    return fmax(0, tiled_whole(block, "width", 0)) * fmax(0, tiled_whole(block, "height", 0));
}

static bool read_block(TiledLayers *layers, TiledLayer *layer, const cJSON *block, GError **error) {
    int left = tiled_whole(block, "x", 0), top = tiled_whole(block, "y", 0);
    size_t width = MAX(1, tiled_whole(block, "width", 0)), places = (size_t)places_in(block);
    g_autofree uint32_t *gids = g_try_new(uint32_t, places + 1);
    if (!check_memory(gids, error) ||
        !tiled_data_decode(layer->node, json_get(block, "data"), gids, places, error))
        return false;
    size_t filled = 0;
    for (size_t i = 0; i < places; i++)
        filled += (gids[i] & ~GID_FLAGS) != 0;
    layers->cell_count += filled;
    if (layers->cell_count > WORLD_MAX_PROPS)
        return fail(error, BAD_INPUT, "the map has more than the limit of 20 million tiles");
    if (!check_memory(vector_reserve(&layer->cells, layer->cells.count + filled), error))
        return false;
    for (size_t i = 0; i < places; i++)
        if (gids[i] & ~GID_FLAGS)
            VECTOR_AT(&layer->cells, TiledCell, layer->cells.count++) =
                (TiledCell){left + (int)(i % width), top + (int)(i / width), gids[i]};
    return true;
}

static int row_by_row(const void *a, const void *b, void *directions) {
    const TiledCell *one = a, *other = b, *step = directions;
    return one->y != other->y ? step->y * ((one->y > other->y) - (one->y < other->y))
                              : step->x * ((one->x > other->x) - (one->x < other->x));
}

bool tiled_layers_read(TiledLayers *layers, LoadedWorld *loaded, const cJSON *map, GError **error) {
    *layers = (TiledLayers){.layers = g_array_new(false, false, sizeof(TiledLayer))};
    if (!flatten(layers, loaded, (TiledLayer){.node = map, .tint = glms_vec4_one()}, 0, error))
        return false;
    tiled_note_properties(loaded, map);
    bool infinite = tiled_number(map, "infinite", 0) != 0;
    double places = 0;
    for (guint i = 0; i < layers->layers->len; i++) {
        const cJSON *node = g_array_index(layers->layers, TiledLayer, i).node;
        for (const cJSON *block = first_block(node, infinite); block;
             block = next_block(node, block))
            places += places_in(block);
    }
    if (places > MAX_PLACES)
        return fail(error, BAD_INPUT, "the layers have %.0f places for tiles, and the limit is %d",
                    places, MAX_PLACES);

    // The drawing order matters where large tiles overlap.
    const char *order = json_text(map, "renderorder", "right-down");
    TiledCell step = {.x = strstr(order, "left") ? -1 : 1, .y = strstr(order, "up") ? -1 : 1};
    for (guint i = 0; i < layers->layers->len; i++) {
        TiledLayer *layer = &g_array_index(layers->layers, TiledLayer, i);
        const cJSON *first = first_block(layer->node, infinite);
        for (const cJSON *block = first; block; block = next_block(layer->node, block))
            if (!read_block(layers, layer, block, error))
                return tiled_layer_blame(layer, error);
        if (layer->cells.count > 0 && (first != layer->node || step.x < 0 || step.y < 0))
            g_qsort_with_data(layer->cells.items, (int)layer->cells.count, sizeof(TiledCell),
                              row_by_row, &step);
    }
    return true;
}

void tiled_layers_clear(TiledLayers *layers) {
    for (guint i = 0; layers->layers && i < layers->layers->len; i++)
        vector_free(&g_array_index(layers->layers, TiledLayer, i).cells);
    g_clear_pointer(&layers->layers, g_array_unref);
}
