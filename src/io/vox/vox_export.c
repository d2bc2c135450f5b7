#include "base/text.h"
#include "io/vox/vox.h"
#include "io/vox/vox_file.h"

enum { COLOURS = 255 };

typedef struct {
    Colour colours[COLOURS + 2]; // by colour index, as in VoxFile
    enum { FREE, ORIGINAL, NEW } use[COLOURS + 1];
    uint8_t index_of_type[CELL_TYPE_LIMIT];
    GBytes *original; // LoadedWorld.vox_palette
    Wire chunks; // the materials and other palette chunks of the .vox file that the world came from
    bool overflowed, textured, lost_properties, replaced_colours;
} Palette;

// Returns the palette index in a name such as "colour 12", or 0 for any other name.
static int original_index(const char *name) {
    guint64 index = 0;
    if (g_str_has_prefix(name, VOX_TYPE_PREFIX))
        g_ascii_string_to_unsigned(name + strlen(VOX_TYPE_PREFIX), 10, 1, COLOURS, &index, NULL);
    return (int)index;
}

// Returns the first free index. If the palette is full, it returns the index of the nearest colour.
static int choose_index(const Palette *palette, Colour colour) {
    int nearest = 1;
    for (int i = 1; i <= COLOURS; i++) {
        if (palette->use[i] == FREE)
            return i;
        if (colour_distance(palette->colours[i], colour) <
            colour_distance(palette->colours[nearest], colour))
            nearest = i;
    }
    return nearest;
}

static void add_type(Palette *palette, const World *world, TypeId id) {
    Intrinsic intrinsic = flyweights_get(&world->flyweights, id);
    const TerrainType *type = intrinsic.type;
    Colour colour = intrinsic_mean_colour(intrinsic);
    int index = original_index(type->name);
    bool original = index > 0 && palette->use[index] == FREE;
    if (!original)
        index = choose_index(palette, colour);
    else if (palette->original)
        colour.a = palette->colours[index].a;
    palette->textured |= intrinsic.material->texture.index != TEXTURE_BLANK.index;
    palette->lost_properties |=
        !original || !type->solid || type->liquid || type->movement_cost != 1;
    palette->overflowed |= palette->use[index] != FREE;
    if (palette->use[index] == FREE) {
        palette->colours[index] = colour;
        palette->use[index] = original ? ORIGINAL : NEW;
        palette->replaced_colours |= !original && palette->original;
    }
    palette->index_of_type[id] = (uint8_t)index;
}

static void build_palette(Palette *palette, const World *world) {
    GBytes *kept = palette->original;
    if (kept) {
        palette->chunks = wire_reader(g_bytes_get_data(kept, NULL), g_bytes_get_size(kept));
        wire_bytes(&palette->chunks, &palette->colours[1], VOX_PALETTE_BYTES);
    }
    bool used[CELL_TYPE_LIMIT] = {0};
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_mark_types(world_chunk(world, slot), used);
    // The types that came from a .vox file go first, so that no other type takes their indices.
    for (int pass = 0; pass < 2; pass++)
        for (TypeId id = 0; id < (TypeId)CELL_TYPE_LIMIT; id++)
            if (used[id] &&
                (original_index(types_get(&world->flyweights.types, id)->name) > 0) == (pass == 0))
                add_type(palette, world, id);
}

static void put_chunk(Wire *file, const char *tag, Wire *content) {
    wire_bytes(file, (void *)tag, 4);
    wire_words(file, (uint32_t[]){(uint32_t)content->bytes.count, 0}, 2);
    wire_bytes(file, content->bytes.items, content->bytes.count);
    file->failed |= content->failed;
    content->bytes.count = 0;
}

static void put_palette(Wire *file, Palette *palette) {
    Wire colours = wire_reader(&palette->colours[1], VOX_PALETTE_BYTES), *chunks = &palette->chunks;
    put_chunk(file, "RGBA", &colours);
    while (!chunks->failed && chunks->at < chunks->bytes.count) {
        VoxChunk chunk = vox_next_chunk(chunks);
        // A new colour must not inherit the material of the colour that it replaced.
        uint32_t index =
            g_str_has_prefix(chunk.id, "MAT") ? wire_number(&chunk.content, 0, COLOURS + 1) : 0;
        if (!chunks->failed && palette->use[index] != NEW)
            wire_bytes(file, (void *)chunk.start, chunk.size);
    }
}

// In the file, Z is up: the cell (x, y, z) becomes the voxel (x, -z - 1, y).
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
                                       palette->index_of_type[chunk_get(chunk, at)]},
                           4);
            }
}

// Writes these chunks of the world as one model, and returns the position of the model's centre.
static Cell put_model(Wire *file, const GPtrArray *chunks, const Palette *palette) {
    Box box = BOX_EMPTY;
    size_t count = 0;
    for (guint i = 0; i < chunks->len; i++) {
        box = box_union(box, ((const Chunk *)chunks->pdata[i])->box);
        count += chunk_count_cells(chunks->pdata[i]);
    }
    Cell from = cell_at_point(box.min), extent = cell_at_point(box_size(box));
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
    // The fields are the id, 0 attributes, the child, a reserved word, the layer, and 1 frame that
    // has 1 attribute.
    wire_words(&content, (int32_t[]){id, 0, id + 1, -1, layer, 1, 1}, 7);
    g_free(wire_text(&content, "_t"));
    g_free(wire_text(&content, text));
    put_chunk(file, "nTRN", &content);
}

// The root transform holds one group. The group holds a transform and a shape for each model.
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

// Groups the world's chunks into the largest models that the format allows.
static GPtrArray *gather_models(const World *world) {
    GPtrArray *models = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_place = g_hash_table_new(NULL, NULL);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        Cell at = chunk->origin;
        void *key = world_chunk_key(
            (Cell){at.x & -VOX_MODEL_SIDE, at.y & -VOX_MODEL_SIDE, at.z & -VOX_MODEL_SIDE});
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
    const struct {
        bool lost;
        const char *what;
    } kinds[] = {
        {palette->lost_properties, "the types' names, and whether they are solid, liquid or slow"},
        {palette->textured, "textures, so each texture becomes its mean colour"},
        {world->closed_below,
         "the setting that hides the bottom of the ground, so that side will be visible"},
        {palette->overflowed, "more than 255 colours, so the rest become the nearest colour"},
        {palette->replaced_colours, "a longer palette, so new types replace unused colours"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kinds[i].lost)
            g_ptr_array_add(losses, g_strdup(kinds[i].what));
    if (world_prop_count(world) > 0)
        g_ptr_array_add(losses, g_strdup_printf("props, so %s are left out",
                                                text_count(world_prop_count(world)).text));
}

bool vox_encode(const LoadedWorld *loaded, Wire *file, GPtrArray *losses, GError **error) {
    const World *world = loaded->world;
    size_t cells = world_count_cells(world);
    if (cells == 0 || cells > VOX_MAX_VOXELS)
        return fail(error, BAD_INPUT,
                    "a .vox file holds only cells, from 1 to %s of them, and this world has %s",
                    text_count(VOX_MAX_VOXELS).text, text_count(cells).text);
    Palette palette = {.original = loaded->vox_palette};
    build_palette(&palette, world);
    enum { HEADER_BYTES = 20 }; // the header ends with the size of everything after it
    wire_bytes(file, "VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", HEADER_BYTES);
    g_autoptr(GPtrArray) models = gather_models(world);
    g_autofree Cell *pivots = g_new(Cell, models->len);
    for (guint i = 0; i < models->len; i++)
        pivots[i] = put_model(file, models->pdata[i], &palette);
    put_scene(file, pivots, (int)models->len);
    put_palette(file, &palette);
    if (!check_memory(!file->failed, error))
        return false;
    uint32_t size = GUINT32_TO_LE((uint32_t)file->bytes.count - HEADER_BYTES);
    memcpy((char *)file->bytes.items + HEADER_BYTES - 4, &size, 4);
    list_losses(world, &palette, losses);
    return true;
}
