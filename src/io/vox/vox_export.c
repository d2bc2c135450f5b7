#include "io/vox/vox_export.h"

#include "base/files.h"
#include "base/text.h"
#include "io/fly/wire.h"
#include "io/vox/vox.h"

enum { MODEL_SIDE = 256, COLOURS = 255 };

typedef struct {
    Colour colours[COLOURS + 1]; // as the file has them: colour i is entry i - 1
    uint8_t of_type[CELL_TYPE_LIMIT];
    int count;
    bool overflowed, textured;
} Palette;

static void add_type(Palette *palette, const World *world, TypeId type) {
    Intrinsic intrinsic = flyweights_of(&world->flyweights, type);
    Colour colour = intrinsic_mean_colour(intrinsic);
    palette->textured |= intrinsic.material->texture.index != TEXTURE_BLANK.index;
    palette->overflowed |= palette->count == COLOURS;
    int best = 0;
    for (int i = 1; i < palette->count; i++)
        if (colour_distance(palette->colours[i], colour) <
            colour_distance(palette->colours[best], colour))
            best = i;
    if (palette->count < COLOURS)
        palette->colours[best = palette->count++] = colour;
    palette->of_type[type] = (uint8_t)(best + 1);
}

static void put_chunk(Wire *file, const char *tag, Wire *content) {
    wire_bytes(file, (void *)tag, 4);
    wire_words(file, (uint32_t[]){(uint32_t)content->bytes.count, 0}, 2);
    wire_bytes(file, content->bytes.items, content->bytes.count);
    file->failed |= content->failed;
    content->bytes.count = 0;
}

// The file is Z-up: a cell (x, y, z) is its voxel (x, -z - 1, y).
static Cell as_voxel(Cell cell) {
    return (Cell){cell.x, -cell.z - 1, cell.y};
}

static void put_voxels(Wire *content, const Chunk *chunk, Cell min, const Palette *palette) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            for (Row row = chunk->filled.rows[y][z]; row; row &= row - 1) {
                Cell at = {row_first(row), y, z};
                Cell voxel = cell_step(as_voxel(cell_step(chunk->origin, at, 1)), min, -1);
                wire_bytes(content,
                           (uint8_t[]){(uint8_t)voxel.x, (uint8_t)voxel.y, (uint8_t)voxel.z,
                                       palette->of_type[chunk_get(chunk, at)]},
                           4);
            }
}

// Writes a model of these chunks, and returns where its pivot stands.
static Cell put_model(Wire *file, const GPtrArray *chunks, const Palette *palette) {
    Box box = BOX_EMPTY;
    size_t count = 0;
    for (guint i = 0; i < chunks->len; i++) {
        box = box_join(box, ((const Chunk *)chunks->pdata[i])->box);
        count += chunk_count_cells(chunks->pdata[i]);
    }
    Cell from = cell_holding(box.min), extent = cell_holding(box_size(box));
    Cell min = as_voxel((Cell){from.x, from.y, from.z + extent.z - 1});
    Cell size = {extent.x, extent.z, extent.y};
    g_auto(Wire) content = wire_writer();
    wire_words(&content, &size, 3);
    put_chunk(file, "SIZE", &content);
    wire_number(&content, count, SIZE_MAX);
    for (guint i = 0; i < chunks->len; i++)
        put_voxels(&content, chunks->pdata[i], min, palette);
    put_chunk(file, "XYZI", &content);
    return cell_step(min, (Cell){size.x / 2, size.y / 2, size.z / 2}, 1);
}

static void put_transform(Wire *file, int id, int layer, Cell move) {
    g_auto(Wire) content = wire_writer();
    g_autofree char *text = g_strdup_printf("%d %d %d", move.x, move.y, move.z);
    // No attributes, the child, a reserved field, the layer, and one frame of one attribute.
    wire_words(&content, (int32_t[]){id, 0, id + 1, -1, layer, 1, 1}, 7);
    g_free(wire_text(&content, "_t"));
    g_free(wire_text(&content, text));
    put_chunk(file, "nTRN", &content);
}

// A transform over a group, which has a transform over a shape for each model.
static void put_scene(Wire *file, const Cell *pivots, int count) {
    g_auto(Wire) content = wire_writer();
    put_transform(file, 0, -1, (Cell){0, 0, 0});
    wire_words(&content, (int32_t[]){1, 0, count}, 3);
    for (int i = 0; i < count; i++)
        wire_number(&content, 2 + 2 * i, SIZE_MAX);
    put_chunk(file, "nGRP", &content);
    for (int i = 0; i < count; i++) {
        put_transform(file, 2 + 2 * i, 0, pivots[i]);
        wire_words(&content, (int32_t[]){3 + 2 * i, 0, 1, i, 0}, 5);
        put_chunk(file, "nSHP", &content);
    }
}

// The chunks, gathered into the largest models that the format allows.
static GPtrArray *gather_models(const World *world) {
    GPtrArray *models = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_place = g_hash_table_new(NULL, NULL);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        Cell at = chunk->origin;
        void *key =
            world_chunk_key((Cell){at.x & -MODEL_SIDE, at.y & -MODEL_SIDE, at.z & -MODEL_SIDE});
        if (box_is_empty(chunk->box))
            continue;
        if (!g_hash_table_contains(by_place, key)) {
            g_ptr_array_add(models, g_ptr_array_new());
            g_hash_table_insert(by_place, key, models->pdata[models->len - 1]);
        }
        g_ptr_array_add(g_hash_table_lookup(by_place, key), (void *)chunk);
    }
    return models;
}

static void list_losses(const World *world, const Palette *palette, GPtrArray *losses) {
    g_ptr_array_add(losses,
                    g_strdup("the types' names, and whether they are solid, liquid or slow"));
    if (palette->textured)
        g_ptr_array_add(losses, g_strdup("textures, which become their mean colours"));
    if (world->closed_below)
        g_ptr_array_add(losses, g_strdup("that the ground has no underside, which will be drawn"));
    if (palette->overflowed)
        g_ptr_array_add(losses, g_strdup("more than 255 colours; the rest become the nearest"));
    if (world_prop_count(world) > 0)
        g_ptr_array_add(losses, g_strdup_printf("props; %s are left out",
                                                text_count(world_prop_count(world)).text));
}

bool vox_export(const World *world, const char *path, GPtrArray *losses, GError **error) {
    size_t cells = world_count_cells(world);
    if (cells == 0 || cells > VOX_MAX_VOXELS)
        return fail(error, BAD_INPUT,
                    "a .vox file holds only cells, from 1 to %s of them, and this world has %s",
                    text_count(VOX_MAX_VOXELS).text, text_count(cells).text);
    Palette palette = {0};
    bool used[CELL_TYPE_LIMIT] = {0};
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_mark_types(world_chunk(world, slot), used);
    for (int type = 0; type < CELL_TYPE_LIMIT; type++)
        if (used[type])
            add_type(&palette, world, (TypeId)type);

    g_auto(Wire) file = wire_writer(), content = wire_writer();
    enum { HEADER_BYTES = 20 };
    wire_bytes(&file, "VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", HEADER_BYTES);
    g_autoptr(GPtrArray) models = gather_models(world);
    g_autofree Cell *pivots = g_new(Cell, models->len);
    for (guint i = 0; i < models->len; i++)
        pivots[i] = put_model(&file, models->pdata[i], &palette);
    put_scene(&file, pivots, (int)models->len);
    wire_bytes(&content, palette.colours, sizeof palette.colours);
    put_chunk(&file, "RGBA", &content);
    if (!check_memory(!file.failed, error))
        return false;
    uint32_t children = GUINT32_TO_LE((uint32_t)file.bytes.count - HEADER_BYTES);
    memcpy((char *)file.bytes.items + HEADER_BYTES - 4, &children, 4);
    list_losses(world, &palette, losses);
    return files_write(path, file.bytes.items, file.bytes.count, error);
}
