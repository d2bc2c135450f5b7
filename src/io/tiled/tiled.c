#include "io/tiled/tiled.h"

#include "io/input.h"
#include "io/tiled/tiled_document.h"
#include "io/tiled/tiled_layers.h"
#include "io/tiled/tiled_tilesets.h"

static const Colour NO_BACKGROUND = {52, 56, 64, 255};

typedef struct {
    LoadedWorld *loaded;
    Tilesets *tilesets;
    vec2s grid; // a tile's size, in pixels
    Progress *progress;
    size_t shapes, unknown_tiles;
} Map;

// One placement of a tile. The units are pixels, and y points down.
typedef struct {
    const Tile *tile;
    uint32_t gid;
    vec2s size;  // of the rectangle that the tile fills
    vec2s pivot; // the position of the tile's anchor; the tile rotates around this point
    vec2s anchor;
    float radians; // clockwise
    float opacity;
} PlacedTile;

// Applies the flips in a tile id to a direction in the tile's image. The diagonal flip is first.
static vec2s flipped(vec2s step, uint32_t gid) {
    if (gid & GID_FLIP_DIAGONAL)
        step = (vec2s){{step.y, step.x}};
    return (vec2s){{gid & GID_FLIP_X ? -step.x : step.x, gid & GID_FLIP_Y ? -step.y : step.y}};
}

static vec4s pixels_to_world(const Map *map, vec2s pixels, float w) {
    return (vec4s){{pixels.x / map->grid.x, 0, pixels.y / map->grid.x, w}};
}

static bool add_tile(Map *map, const TiledLayer *layer, PlacedTile placed, GError **error) {
    const Tile *tile = placed.tile;
    if (tile->type == TYPE_AIR) {
        map->unknown_tiles++;
        return true;
    }
    vec2s scale = glms_vec2_div(placed.size, tile->size), area = placed.size;
    if (tile->keeps_aspect)
        scale.x = scale.y = fminf(scale.x, scale.y);
    if (placed.gid & GID_FLIP_DIAGONAL) // the bottom left corner stays in place
        area = (vec2s){{area.y, area.x}};
    vec2s size = glms_vec2_mul(tile->size, scale);
    vec2s axes[3] = {flipped((vec2s){{size.x, 0}}, placed.gid),
                     flipped((vec2s){{0, size.y}}, placed.gid),
                     {{area.x * (0.5f - placed.anchor.x) + tile->offset.x * scale.x,
                       area.y * (0.5f - placed.anchor.y) + tile->offset.y * scale.y}}};
    for (int i = 0; placed.radians != 0 && i < 3; i++)
        axes[i] = glms_vec2_rotate(axes[i], placed.radians);
    vec2s centre = glms_vec2_add(glms_vec2_add(placed.pivot, layer->offset), axes[2]);
    vec4s tint = glms_vec4_adds(glms_vec4_scale(layer->tint, 255), 0.5f);
    Object prop = {
        .world_from_model = {pixels_to_world(map, axes[0], 0),
                             {{0, 1, 0, 0}},
                             pixels_to_world(map, axes[1], 0),
                             pixels_to_world(map, centre, 1)},
        .tint = {(uint8_t)tint.x, (uint8_t)tint.y, (uint8_t)tint.z,
                 (uint8_t)(tint.w * placed.opacity)},
        .type = tile->type,
    };
    static const float FURTHEST = 1e6f; // in tiles; beyond this, a float is too coarse
    Box box = world_prop_box(map->loaded->world, &prop);
    if (!(glms_vec3_max(box.max) <= FURTHEST && glms_vec3_min(box.min) >= -FURTHEST))
        return fail(error, BAD_INPUT,
                    "a tile is further from the origin than the limit of a million tiles");
    return world_add_prop(map->loaded->world, &prop, error);
}

static bool add_cells(Map *map, const TiledLayer *layer, GError **error) {
    enum { REPORT_EVERY = 1 << 16 };
    LoadedWorld *loaded = map->loaded;
    size_t before = loaded->world->props.count;
    Box filled = BOX_EMPTY;
    for (size_t i = 0; i < layer->cells.count; i++) {
        TiledCell cell = VECTOR_AT(&layer->cells, TiledCell, i);
        const Tile *tile = tilesets_tile(map->tilesets, cell.gid, error);
        if (!tile || (i % REPORT_EVERY == REPORT_EVERY - 1 &&
                      !check_memory(progress_add(map->progress, REPORT_EVERY), error)))
            return false;
        PlacedTile placed = {
            .tile = tile,
            .gid = cell.gid,
            .size = tile->fits_grid ? map->grid : tile->size,
            .pivot = {{(float)cell.x * map->grid.x, (float)(cell.y + 1) * map->grid.y}},
            .anchor = {{0, 1}},
            .opacity = 1};
        if (!add_tile(map, layer, placed, error))
            return false;
        if (tile->type != TYPE_AIR)
            filled = box_union(filled, box_of_cell((Cell){cell.x, 0, cell.y}));
    }
    loaded->tile_box = box_union(loaded->tile_box, filled);
    for (int end = 0; end < 2 && !box_is_empty(filled); end++) {
        vec3s tiles = end ? filled.max : filled.min;
        vec2s pixels =
            glms_vec2_add(layer->offset, (vec2s){{tiles.x * map->grid.x, tiles.z * map->grid.y}});
        loaded->world->view_box = box_union(
            loaded->world->view_box, box_around(glms_vec3(pixels_to_world(map, pixels, 1)), 0));
    }
    loaded->tile_count += loaded->world->props.count - before;
    return true;
}

// Returns the object's own value, or else the value in its template.
static float inherited(const cJSON *object, const cJSON *base, const char *key, float fallback) {
    return (float)tiled_number(object, key, tiled_number(base, key, fallback));
}

static bool add_object(Map *map, const TiledLayer *layer, const cJSON *object, GError **error) {
    const char *name = json_text(object, "template", NULL);
    const cJSON *root = name ? tilesets_template(map->tilesets, name, error) : NULL;
    if (name && !root)
        return false;
    const cJSON *base = json_get(root, "object");
    bool own_tile = json_get(object, "gid") != NULL;
    double number = tiled_number(own_tile ? object : base, "gid", 0);
    uint32_t gid = (uint32_t)CLAMP(number, 0, UINT32_MAX);
    tiled_note_properties(map->loaded, object);
    tiled_note_properties(map->loaded, base);
    if (inherited(object, base, "visible", 1) == 0) {
        input_left_out(map->loaded, true, "hidden objects");
        return true;
    }
    if (gid == 0) {
        map->shapes++;
        return true;
    }
    const Tile *tile = own_tile ? tilesets_tile(map->tilesets, gid, error)
                                : tilesets_template_tile(map->tilesets, name, gid, error);
    if (!tile)
        return false;
    vec2s size = {{inherited(object, base, "width", 0), inherited(object, base, "height", 0)}};
    PlacedTile placed = {
        .tile = tile,
        .gid = gid,
        .size = {{size.x > 0 ? size.x : tile->size.x, size.y > 0 ? size.y : tile->size.y}},
        .pivot = {{inherited(object, NULL, "x", 0), inherited(object, NULL, "y", 0)}},
        .anchor = tile->anchor,
        .radians = glm_rad(inherited(object, base, "rotation", 0)),
        .opacity = glm_clamp_zo(inherited(object, base, "opacity", 1))};
    return add_tile(map, layer, placed, error);
}

static int compare_y(const void *a, const void *b) {
    double one = tiled_number(*(const cJSON *const *)a, "y", 0);
    double other = tiled_number(*(const cJSON *const *)b, "y", 0);
    return (one > other) - (one < other);
}

static bool add_objects(Map *map, const TiledLayer *layer, GError **error) {
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (const cJSON *object = json_first(layer->node, "objects"); object; object = object->next)
        g_ptr_array_add(objects, (void *)object);
    if (strcmp(json_text(layer->node, "draworder", "topdown"), "topdown") == 0)
        g_ptr_array_sort(objects, compare_y); // GLib's sort is stable
    for (guint i = 0; i < objects->len; i++)
        if (!add_object(map, layer, objects->pdata[i], error))
            return false;
    return true;
}

static bool check_kind(const cJSON *root, GError **error) {
    const char *type = json_text(root, "type", ""),
               *orientation = json_text(root, "orientation", NULL);
    if (json_get(root, "types"))
        return fail(error, BAD_INPUT,
                    "this is a terrain-types file, not a map: give it to --types");
    if (strcmp(type, "tileset") == 0 || (!orientation && json_get(root, "tilecount")))
        return fail(error, BAD_INPUT,
                    "this is a Tiled tileset, not a map: open a map that uses it");
    if (!orientation)
        return fail(error, BAD_INPUT, "this is not a Tiled map: it has no orientation");
    return strcmp(orientation, "orthogonal") == 0 ||
           fail(error, BAD_INPUT, "the map is %s, and only orthogonal maps are drawn", orientation);
}

static void note_count(LoadedWorld *loaded, size_t count, const char *singular,
                       const char *plural) {
    g_autofree char *text = g_strdup_printf("%zu %s", count, count == 1 ? singular : plural);
    input_left_out(loaded, count > 0, text);
}

bool tiled_load(LoadedWorld *loaded, const cJSON *root, const char *path, Progress *progress,
                GError **error) {
    g_auto(TiledLayers) layers = {0};
    if (!check_kind(root, error) || !tiled_layers_read(&layers, loaded, root, error) ||
        !check_memory(vector_reserve(&loaded->world->props, layers.cell_count), error))
        return false;
    g_autoptr(Tilesets) tilesets = tilesets_new(loaded, root, path);
    Map map = {
        loaded,
        tilesets,
        {{(float)tiled_whole(root, "tilewidth", 0), (float)tiled_whole(root, "tileheight", 0)}},
        .progress = progress};
    if (glms_vec2_min(map.grid) <= 0)
        return fail(error, BAD_INPUT, "the map's tilewidth and tileheight must be above 0");
    loaded->world->flat = true;
    loaded->world->sky = tiled_colour(root, "backgroundcolor", NO_BACKGROUND);
    progress_stage(progress, "Placing tiles", layers.cell_count);
    for (guint i = 0; i < layers.layers->len; i++) {
        TiledLayer *layer = &g_array_index(layers.layers, TiledLayer, i);
        if (!add_cells(&map, layer, error) || !add_objects(&map, layer, error))
            return tiled_layer_blame(layer, error);
        vector_free(&layer->cells);
    }
    note_count(loaded, map.shapes, "shape or text object", "shape or text objects");
    note_count(loaded, layers.image_layers, "image layer", "image layers");
    note_count(loaded, map.unknown_tiles, "tile that no tileset has", "tiles that no tileset has");
    return loaded->world->props.count > 0 ||
           fail(error, BAD_INPUT, "the map has no visible tiles%s",
                map.unknown_tiles ? " that are in its tilesets" : "");
}
