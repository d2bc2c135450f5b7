#include "io/vox/vox_file.h"

#include "io/input.h"

#include <stdlib.h>

static uint32_t read_word(Wire *wire) {
    return wire_number(wire, 0, SIZE_MAX);
}

static bool equals(Wire text, const char *word) {
    return text.bytes.count == strlen(word) && memcmp(text.bytes.items, word, strlen(word)) == 0;
}

// The entries of a dictionary that this reader uses. An absent entry is an empty string.
typedef struct {
    char hidden[2], rotation[8], translation[48], type[16];
} Attributes;

static void copy_text(char *to, size_t room, Wire text) {
    memset(to, 0, room);
    memcpy(to, text.bytes.items, MIN(text.bytes.count, room - 1));
}

static Attributes read_attributes(Wire *reader) {
    Attributes found = {0};
    for (uint32_t left = read_word(reader); left > 0 && !reader->failed; left--) {
        Wire key = wire_slice(reader, read_word(reader));
        Wire value = wire_slice(reader, read_word(reader));
        if (equals(key, "_hidden"))
            copy_text(found.hidden, sizeof found.hidden, value);
        else if (equals(key, "_r"))
            copy_text(found.rotation, sizeof found.rotation, value);
        else if (equals(key, "_t"))
            copy_text(found.translation, sizeof found.translation, value);
        else if (equals(key, "_type"))
            copy_text(found.type, sizeof found.type, value);
    }
    return found;
}

static bool read_size(VoxFile *file, Wire *reader, GError **error) {
    VoxModel model = {0};
    for (int axis = 0; axis < 3; axis++) {
        uint32_t side = read_word(reader);
        if (side > VOX_MODEL_SIDE)
            return fail(error, BAD_INPUT, "a model is %u voxels long, and the format allows %d",
                        side, VOX_MODEL_SIDE);
        model.size[axis] = (int)side;
    }
    return check_memory(vector_append(&file->models, &model), error);
}

static bool read_voxels(VoxFile *file, Wire *reader, GError **error) {
    size_t count = file->models.count;
    VoxModel *model = count > 0 ? &VECTOR_AT(&file->models, VoxModel, count - 1) : NULL;
    if (!model || model->voxels)
        return fail(error, BAD_INPUT, "an XYZI chunk has no SIZE chunk before it");
    model->voxel_count = read_word(reader);
    model->voxels = wire_slice(reader, 4 * (uint64_t)model->voxel_count).bytes.items;
    file->has_voxels |= model->voxel_count > 0;
    return true;
}

static bool read_palette(VoxFile *file, Wire *reader, G_GNUC_UNUSED GError **error) {
    bool has_spare = reader->bytes.count >= VOX_PALETTE_BYTES; // no voxel can use the last entry
    wire_bytes(reader, &file->palette[1], VOX_PALETTE_BYTES - (has_spare ? 0 : sizeof(Colour)));
    return true;
}

static VoxNode start_node(Wire *reader) {
    VoxNode node = {.id = (int32_t)read_word(reader), .layer = -1, .transform = VOX_IDENTITY};
    node.hidden = read_attributes(reader).hidden[0] == '1';
    return node;
}

static bool parse_transform(const Attributes *frame, VoxTransform *transform, GError **error) {
    if (frame->rotation[0]) {
        long bits = strtol(frame->rotation, NULL, 10), first = bits & 3, second = bits >> 2 & 3;
        if (first == 3 || second == 3 || first == second)
            return fail(error, BAD_INPUT, "%ld is not a rotation", bits);
        const long from[3] = {first, second, 3 - first - second};
        for (int axis = 0; axis < 3; axis++) {
            transform->from[axis] = (int8_t)from[axis];
            transform->sign[axis] = bits >> (4 + axis) & 1 ? -1 : 1;
        }
    }
    const char *next = frame->translation;
    for (int axis = 0; frame->translation[0] && axis < 3; axis++) {
        char *end = NULL;
        gint64 offset = g_ascii_strtoll(next, &end, 10);
        if (end == next || offset < INT32_MIN || offset > INT32_MAX)
            return fail(error, BAD_INPUT, "a translation is not three whole numbers");
        transform->offset[axis] = offset;
        next = end;
    }
    return true;
}

static bool read_transform(VoxFile *file, Wire *reader, GError **error) {
    VoxNode node = start_node(reader);
    node.child_count = 1;
    node.children = wire_slice(reader, 4).bytes.items;
    read_word(reader); // reserved
    node.layer = (int32_t)read_word(reader);
    uint32_t frames = read_word(reader);
    input_left_out(file->loaded, frames > 1, VOX_ANIMATION);
    Attributes first_frame = frames > 0 ? read_attributes(reader) : (Attributes){0};
    return parse_transform(&first_frame, &node.transform, error) &&
           check_memory(vector_append(&file->nodes, &node), error);
}

static bool read_group(VoxFile *file, Wire *reader, GError **error) {
    VoxNode node = start_node(reader);
    node.child_count = read_word(reader);
    node.children = wire_slice(reader, 4 * (uint64_t)node.child_count).bytes.items;
    return check_memory(vector_append(&file->nodes, &node), error);
}

static bool read_shape(VoxFile *file, Wire *reader, GError **error) {
    VoxNode node = start_node(reader);
    uint32_t frames = read_word(reader);
    input_left_out(file->loaded, frames > 1, VOX_ANIMATION);
    node.has_model = frames > 0;
    node.model = node.has_model ? (int32_t)read_word(reader) : 0;
    return check_memory(vector_append(&file->nodes, &node), error);
}

static bool read_layer(VoxFile *file, Wire *reader, G_GNUC_UNUSED GError **error) {
    int32_t id = (int32_t)read_word(reader);
    if (read_attributes(reader).hidden[0] == '1' && id >= 0)
        g_hash_table_add(file->hidden_layers, GINT_TO_POINTER(id));
    return true;
}

static bool read_material(VoxFile *file, Wire *reader, G_GNUC_UNUSED GError **error) {
    uint32_t colour = read_word(reader);
    Attributes material = read_attributes(reader);
    if (colour < G_N_ELEMENTS(file->has_effect))
        file->has_effect[colour] = material.type[0] && strcmp(material.type, "_diffuse") != 0;
    return true;
}

// Older files describe a material with a number, which is 0 for a plain colour.
static bool read_old_material(VoxFile *file, Wire *reader, G_GNUC_UNUSED GError **error) {
    uint32_t colour = read_word(reader);
    if (colour < G_N_ELEMENTS(file->has_effect))
        file->has_effect[colour] = read_word(reader) != 0;
    return true;
}

static const struct {
    const char *id;
    bool (*read)(VoxFile *file, Wire *content, GError **error);
} chunk_readers[] = {
    {"SIZE", read_size},      {"XYZI", read_voxels},   {"RGBA", read_palette},
    {"nTRN", read_transform}, {"nGRP", read_group},    {"nSHP", read_shape},
    {"LAYR", read_layer},     {"MATL", read_material}, {"MATT", read_old_material},
};

// These chunks describe the palette: its materials, its order in the editor and its labels.
#define PALETTE_CHUNKS "MATL MATT IMAP NOTE"
// These chunks hold the editor's own settings, such as its cameras, which are not part of a world.
#define EDITOR_CHUNKS "PACK META POST rOBJ rCAM rLIT rAIR rLEN rDIS"

// The default palette is a 6x6x6 colour cube without black, and then ten shades each of red, green,
// blue and grey.
static void set_default_palette(Colour *palette) {
    static const uint8_t steps[10] = {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11};
    for (int i = 0; i < 215; i++)
        palette[1 + i] = (Colour){(uint8_t)(255 - i / 36 * 51), (uint8_t)(255 - i / 6 % 6 * 51),
                                  (uint8_t)(255 - i % 6 * 51), 255};
    for (int i = 0; i < 10; i++) {
        palette[216 + i] = (Colour){steps[i], 0, 0, 255};
        palette[226 + i] = (Colour){0, steps[i], 0, 255};
        palette[236 + i] = (Colour){0, 0, steps[i], 255};
        palette[246 + i] = (Colour){steps[i], steps[i], steps[i], 255};
    }
}

VoxChunk vox_next_chunk(Wire *reader) {
    VoxChunk chunk = {.start = (const uint8_t *)reader->bytes.items + reader->at};
    wire_bytes(reader, chunk.id, 4);
    uint32_t content_size = read_word(reader), children_size = read_word(reader);
    chunk.content = wire_slice(reader, content_size);
    chunk.children = wire_slice(reader, children_size);
    chunk.size = (const uint8_t *)reader->bytes.items + reader->at - chunk.start;
    g_strcanon(chunk.id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '?');
    return chunk;
}

static bool read_chunk(VoxFile *file, Wire *reader, GError **error) {
    VoxChunk chunk = vox_next_chunk(reader);
    if (reader->failed)
        return fail(error, BAD_INPUT, "a chunk runs past the end: the file is cut off or damaged");
    if (strlen(chunk.id) < 4)
        g_strlcpy(chunk.id, "????", sizeof chunk.id);
    if (strstr(PALETTE_CHUNKS, chunk.id))
        wire_bytes(&file->palette_chunks, (void *)chunk.start, chunk.size);
    for (size_t i = 0; i < G_N_ELEMENTS(chunk_readers); i++)
        if (strcmp(chunk.id, chunk_readers[i].id) == 0)
            return chunk_readers[i].read(file, &chunk.content, error) &&
                   (!chunk.content.failed ||
                    fail(error, BAD_INPUT, "the %s chunk is shorter than its contents need",
                         chunk.id));
    char *list = file->unknown_ids;
    if (!strstr(PALETTE_CHUNKS " " EDITOR_CHUNKS, chunk.id) && !strstr(list, chunk.id))
        g_snprintf(list + strlen(list), (gulong)(sizeof file->unknown_ids - strlen(list)), " %s",
                   chunk.id);
    return true;
}

bool vox_file_parse(VoxFile *file, GBytes *bytes, LoadedWorld *loaded, GError **error) {
    *file = (VoxFile){.models = VECTOR_OF(VoxModel, NULL),
                      .nodes = VECTOR_OF(VoxNode, NULL),
                      .hidden_layers = g_hash_table_new(NULL, NULL),
                      .palette_chunks = wire_writer(),
                      .loaded = loaded};
    set_default_palette(file->palette);
    const uint8_t *data = g_bytes_get_data(bytes, NULL);
    Wire reader = wire_reader(data, g_bytes_get_size(bytes));
    if (!equals(wire_slice(&reader, 4), "VOX "))
        return fail(error, BAD_INPUT,
                    "this is not a MagicaVoxel file: it does not start with \"VOX \"");
    read_word(&reader); // the version: 150 and 200 have the same layout
    VoxChunk root = vox_next_chunk(&reader);
    if (reader.failed)
        return fail(error, BAD_INPUT, "the file is cut off: it ends at byte %zu",
                    reader.bytes.count);
    if (strcmp(root.id, "MAIN") != 0)
        return fail(error, BAD_INPUT, "the file is damaged: it has no MAIN chunk");
    while (root.children.at < root.children.bytes.count) {
        size_t offset = (const uint8_t *)root.children.bytes.items - data + root.children.at;
        if (!read_chunk(file, &root.children, error))
            return fail_at(error, "at byte %zu: ", offset);
    }
    if (*file->unknown_ids && !file->has_voxels)
        return fail(error, BAD_INPUT,
                    "the file has no voxels in XYZI chunks; its models may be in these unknown "
                    "chunks, which cannot be read:%s",
                    file->unknown_ids);
    g_autofree char *unknown = g_strconcat("the unknown chunks", file->unknown_ids, NULL);
    input_left_out(loaded, *file->unknown_ids, unknown);
    return check_memory(!file->palette_chunks.failed, error);
}

void vox_file_clear(VoxFile *file) {
    vector_free(&file->models);
    vector_free(&file->nodes);
    g_hash_table_unref(file->hidden_layers);
    wire_clear(&file->palette_chunks);
}
