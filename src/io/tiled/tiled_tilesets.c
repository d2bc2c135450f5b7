#include "io/tiled/tiled_tilesets.h"

#include "io/image.h"
#include "io/input.h"
#include "io/tiled/tiled_document.h"

typedef struct {
    const cJSON *node;
    char *path;
    const char *name;
    GHashTable *described; // the nodes of "tiles", by id
    GHashTable *tiles;     // Tile, by id
} Tileset;

typedef struct {
    uint32_t first_gid;
    const cJSON *node;
    Tileset *tileset; // NULL until a tile of it is used
} Reference;

struct Tilesets {
    LoadedWorld *loaded;
    const char *path;
    GArray *references;    // sorted by first_gid
    GHashTable *documents; // cJSON, by the file's identity
    GHashTable *tilesets;  // by node
    GHashTable *images;    // by the file's identity
    GHashTable *templates; // by their names in the map; `documents` owns them
};

static void tileset_free(void *data) {
    Tileset *tileset = data;
    g_free(tileset->path);
    g_hash_table_unref(tileset->described);
    g_hash_table_unref(tileset->tiles);
    g_free(tileset);
}

static void image_free(void *image) {
    image_clear(image);
    g_free(image);
}

static Reference reference_of(const cJSON *node) {
    return (Reference){.first_gid = (uint32_t)MAX(0, tiled_whole(node, "firstgid", 1)),
                       .node = node};
}

static int by_first_gid(const void *a, const void *b) {
    return (int)((const Reference *)a)->first_gid - (int)((const Reference *)b)->first_gid;
}

Tilesets *tilesets_new(LoadedWorld *loaded, const cJSON *map, const char *path) {
    Tilesets *tilesets = g_new(Tilesets, 1);
    *tilesets = (Tilesets){
        .loaded = loaded,
        .path = path,
        .references = g_array_new(false, false, sizeof(Reference)),
        .documents =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cJSON_Delete),
        .tilesets = g_hash_table_new_full(NULL, NULL, NULL, tileset_free),
        .images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, image_free),
        .templates = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    for (const cJSON *node = json_first(map, "tilesets"); node; node = node->next) {
        Reference reference = reference_of(node);
        g_array_append_val(tilesets->references, reference);
    }
    g_array_sort(tilesets->references, by_first_gid);
    return tilesets;
}

void tilesets_free(Tilesets *tilesets) {
    g_array_unref(tilesets->references);
    g_hash_table_unref(tilesets->documents);
    g_hash_table_unref(tilesets->tilesets);
    g_hash_table_unref(tilesets->images);
    g_hash_table_unref(tilesets->templates);
    g_free(tilesets);
}

static const cJSON *document(Tilesets *tilesets, const char *path, const char *type,
                             GError **error) {
    g_autofree char *identity = files_identity(path);
    cJSON *root = g_hash_table_lookup(tilesets->documents, identity);
    if (!root && (root = tiled_read(tilesets->loaded, path, error)))
        g_hash_table_insert(tilesets->documents, g_steal_pointer(&identity), root);
    if (root && strcmp(json_text(root, "type", type), type) != 0)
        return fail_null(error, BAD_INPUT, "%s: this is not a %s", path, type);
    return root;
}

// `node` is either the tileset itself or a reference to its file.
// `from` is the file that holds `node`.
static Tileset *open_tileset(Tilesets *tilesets, const cJSON *node, const char *from,
                             GError **error) {
    const char *source = json_text(node, "source", NULL);
    g_autofree char *path = source ? input_find(tilesets->loaded, from, source) : g_strdup(from);
    if (source && !(node = document(tilesets, path, "tileset", error)))
        return NULL;
    Tileset *tileset = g_hash_table_lookup(tilesets->tilesets, node);
    if (tileset)
        return tileset;
    tileset = g_new(Tileset, 1);
    *tileset =
        (Tileset){node, g_steal_pointer(&path), json_text(node, "name", "tile"),
                  g_hash_table_new(NULL, NULL), g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    for (const cJSON *tile = json_first(node, "tiles"); tile; tile = tile->next)
        g_hash_table_insert(tileset->described, GINT_TO_POINTER(tiled_whole(tile, "id", -1)),
                            (void *)tile);
    g_hash_table_insert(tilesets->tilesets, (void *)node, tileset);
    return tileset;
}

static const Image *open_image(Tilesets *tilesets, const Tileset *tileset, const char *name,
                               GError **error) {
    if (!*name)
        return fail_null(error, BAD_INPUT,
                         "tileset '%s' has an embedded image, but only image files can be read",
                         tileset->name);
    g_autofree char *path = input_find(tilesets->loaded, tileset->path, name);
    g_autofree char *identity = files_identity(path);
    Image *image = g_hash_table_lookup(tilesets->images, identity), read = {0};
    if (!image && image_read(tilesets->loaded, path, IMAGE_COLOUR, &read, error)) {
        image = g_memdup2(&read, sizeof read);
        g_hash_table_insert(tilesets->images, g_steal_pointer(&identity), image);
    }
    return image;
}

typedef struct {
    int64_t x, y, width, height;
} TileRect;

// Returns the rectangle of a tile in a sheet. With a bad id, the rectangle is outside the sheet.
static TileRect rect_in_sheet(const cJSON *node, const Image *sheet, int64_t id) {
    int64_t width = tiled_whole(node, "tilewidth", 0), height = tiled_whole(node, "tileheight", 0);
    int64_t margin = MAX(0, tiled_whole(node, "margin", 0));
    int64_t spacing = MAX(0, tiled_whole(node, "spacing", 0));
    int64_t columns = width > 0 ? (sheet->width - margin + spacing) / (width + spacing) : 0;
    if (columns <= 0)
        return (TileRect){0};
    return (TileRect){margin + id % columns * (width + spacing),
                      margin + id / columns * (height + spacing), width, height};
}

static bool define_tile(Flyweights *flyweights, const char *name, const Image *image, TileRect rect,
                        Colour transparent, TypeId *id, GError **error) {
    static const size_t MAX_TEXTURE_BYTES = (size_t)2 << 30;
    Textures *textures = &flyweights->textures;
    if (textures->registry.bytes > MAX_TEXTURE_BYTES)
        return fail(error, BAD_INPUT, "the tiles in use are over the limit of 2 GiB");
    g_autofree Colour *pixels = g_try_new(Colour, rect.width * rect.height);
    if (!check_memory(pixels, error))
        return false;
    for (int64_t y = 0; y < rect.height; y++)
        for (int64_t x = 0; x < rect.width; x++) {
            Colour pixel =
                ((const Colour *)image->pixels)[(rect.y + y) * image->width + rect.x + x];
            pixels[y * rect.width + x] =
                memcmp(&pixel, &transparent, sizeof pixel) ? pixel : (Colour){0};
        }
    // Two tilesets may have the same name.
    g_autofree char *unique =
        registry_find(&flyweights->types.registry, name, id)
            ? g_strdup_printf("%s (%zu)", name, types_count(&flyweights->types))
            : g_strdup(name);
    g_autofree char *key = g_strdup_printf("tile %zu", registry_count(&textures->registry));
    TextureId texture;
    return textures_add(textures, key, pixels, (int)rect.width, (int)rect.height, &texture,
                        error) &&
           flyweights_define(flyweights, unique, MESH_QUAD, WHITE, texture, id, error);
}

static vec2s anchor_of(const char *alignment) {
    if (strcmp(alignment, "unspecified") == 0)
        return (vec2s){{0, 1}};
    return (vec2s){{strstr(alignment, "left")    ? 0
                    : strstr(alignment, "right") ? 1
                                                 : 0.5f,
                    strstr(alignment, "top")      ? 0
                    : strstr(alignment, "bottom") ? 1
                                                  : 0.5f}};
}

static bool load_tile(Tilesets *tilesets, const Tileset *tileset, int id, Tile *tile,
                      GError **error) {
    const cJSON *node = tileset->node,
                *own = g_hash_table_lookup(tileset->described, GINT_TO_POINTER(id));
    input_left_out(tilesets->loaded, json_first(own, "animation"),
                   "tile animation after its first frame");
    input_left_out(tilesets->loaded, json_get(own, "objectgroup"), "collision shapes");
    tiled_note_properties(tilesets->loaded, own);
    tiled_note_properties(tilesets->loaded, node);
    int shown = tiled_whole(json_first(own, "animation"), "tileid", id);
    own = g_hash_table_lookup(tileset->described, GINT_TO_POINTER(shown));
    const cJSON *owner = json_text(own, "image", NULL) ? own : node;
    if (!json_text(owner, "image", NULL))
        return true;
    const Image *image = open_image(tilesets, tileset, json_text(owner, "image", NULL), error);
    if (!image)
        return false;
    TileRect rect = owner == node ? rect_in_sheet(node, image, shown)
                                  : (TileRect){tiled_whole(own, "x", 0), tiled_whole(own, "y", 0),
                                               tiled_whole(own, "width", image->width),
                                               tiled_whole(own, "height", image->height)};
    if (MIN(rect.x, rect.y) < 0 || MIN(rect.width, rect.height) <= 0 ||
        rect.x + rect.width > image->width || rect.y + rect.height > image->height)
        return true;
    const cJSON *offset = json_get(node, "tileoffset");
    *tile = (Tile){
        .size = {{(float)rect.width, (float)rect.height}},
        .offset = {{(float)tiled_number(offset, "x", 0), (float)tiled_number(offset, "y", 0)}},
        .anchor = anchor_of(json_text(node, "objectalignment", "unspecified")),
        .fits_grid = strcmp(json_text(node, "tilerendersize", ""), "grid") == 0,
        .keeps_aspect = strcmp(json_text(node, "fillmode", ""), "preserve-aspect-fit") == 0,
    };
    g_autofree char *name = g_strdup_printf("%s %d", tileset->name, id);
    return define_tile(&tilesets->loaded->world->flyweights, name, image, rect,
                       tiled_colour(owner, "transparentcolor", (Colour){0}), &tile->type, error);
}

static const Tile *tile_of(Tilesets *tilesets, Reference *reference, const char *from, uint32_t gid,
                           GError **error) {
    static const Tile NONE = {.type = TYPE_AIR};
    if (!reference || gid < reference->first_gid)
        return &NONE;
    if (!reference->tileset &&
        !(reference->tileset = open_tileset(tilesets, reference->node, from, error)))
        return NULL;
    int id = (int)(gid - reference->first_gid);
    const Tile *known = g_hash_table_lookup(reference->tileset->tiles, GINT_TO_POINTER(id));
    if (known)
        return known;
    if (g_hash_table_size(reference->tileset->tiles) == REGISTRY_MAX_RECORDS)
        return fail_null(error, BAD_INPUT,
                         "the map uses more than the limit of 65,534 kinds of tile");
    Tile *tile = g_new0(Tile, 1);
    g_hash_table_insert(reference->tileset->tiles, GINT_TO_POINTER(id), tile);
    return load_tile(tilesets, reference->tileset, id, tile, error) ? tile : NULL;
}

const Tile *tilesets_tile(Tilesets *tilesets, uint32_t gid, GError **error) {
    gid &= ~GID_FLAGS;
    // Find the last tileset that starts at or below the id.
    Reference *references = (Reference *)tilesets->references->data;
    size_t low = 0, high = tilesets->references->len;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (references[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return tile_of(tilesets, low > 0 ? &references[low - 1] : NULL, tilesets->path, gid, error);
}

const cJSON *tilesets_template(Tilesets *tilesets, const char *name, GError **error) {
    const cJSON *root = g_hash_table_lookup(tilesets->templates, name);
    g_autofree char *path = root ? NULL : input_find(tilesets->loaded, tilesets->path, name);
    if (!root && (root = document(tilesets, path, "template", error)))
        g_hash_table_insert(tilesets->templates, g_strdup(name), (void *)root);
    return root;
}

const Tile *tilesets_template_tile(Tilesets *tilesets, const char *name, uint32_t gid,
                                   GError **error) {
    const cJSON *root = tilesets_template(tilesets, name, error);
    if (!root)
        return NULL;
    g_autofree char *path = input_find(tilesets->loaded, tilesets->path, name);
    Reference reference = reference_of(json_get(root, "tileset"));
    return tile_of(tilesets, reference.node ? &reference : NULL, path, gid & ~GID_FLAGS, error);
}
