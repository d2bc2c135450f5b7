#include "io/vox/vox_file.h"

#include <stdlib.h>
#include <string.h>

enum { MODEL_MAX_SIDE = 256 };

// Reading past the end yields zeros and sets `overrun`, so that it is checked once a chunk.
typedef struct {
    const uint8_t *at;
    size_t left;
    bool overrun;
} Reader;

static Reader take(Reader *reader, uint64_t size) {
    if (size > reader->left) {
        *reader = (Reader){.at = reader->at, .overrun = true};
        return *reader;
    }
    Reader part = {.at = reader->at, .left = size};
    reader->at += size;
    reader->left -= size;
    return part;
}

static uint32_t take_word(Reader *reader) {
    Reader bytes = take(reader, 4);
    uint32_t word = 0;
    memcpy(&word, bytes.at, bytes.left);
    return GUINT32_FROM_LE(word);
}

static bool spells(Reader text, const char *word) {
    return text.left == strlen(word) && memcmp(text.at, word, text.left) == 0;
}

// The dictionary entries that matter here. Those that are absent are empty.
typedef struct {
    char hidden[2], rotation[8], translation[48], type[16];
} Attributes;

static void copy_text(char *to, size_t room, Reader text) {
    memset(to, 0, room);
    memcpy(to, text.at, MIN(text.left, room - 1));
}

static Attributes take_attributes(Reader *reader) {
    Attributes found = {0};
    for (uint32_t left = take_word(reader); left > 0 && !reader->overrun; left--) {
        Reader key = take(reader, take_word(reader));
        Reader value = take(reader, take_word(reader));
        if (spells(key, "_hidden"))
            copy_text(found.hidden, sizeof found.hidden, value);
        else if (spells(key, "_r"))
            copy_text(found.rotation, sizeof found.rotation, value);
        else if (spells(key, "_t"))
            copy_text(found.translation, sizeof found.translation, value);
        else if (spells(key, "_type"))
            copy_text(found.type, sizeof found.type, value);
    }
    return found;
}

static bool read_size(VoxFile *file, Reader *reader, GError **error) {
    VoxModel model = {0};
    for (int axis = 0; axis < 3; axis++) {
        uint32_t side = take_word(reader);
        if (side > MODEL_MAX_SIDE)
            return fail(error, BAD_INPUT, "a model claims a side of %u, and the format allows %d",
                        side, MODEL_MAX_SIDE);
        model.size[axis] = (int)side;
    }
    VoxModel *added = vector_push(&file->models);
    if (added)
        *added = model;
    return check_memory(added, error);
}

static bool read_voxels(VoxFile *file, Reader *reader, GError **error) {
    size_t count = file->models.count;
    VoxModel *model = count > 0 ? &VECTOR_AT(&file->models, VoxModel, count - 1) : NULL;
    if (!model || model->voxels)
        return fail(error, BAD_INPUT, "voxels come with no SIZE chunk before them");
    model->voxel_count = take_word(reader);
    model->voxels = take(reader, 4 * (uint64_t)model->voxel_count).at;
    return true;
}

static bool read_palette(VoxFile *file, Reader *reader, G_GNUC_UNUSED GError **error) {
    Reader colours = take(reader, 255 * sizeof(Colour));
    memcpy(&file->palette[1], colours.at, colours.left);
    return true;
}

static VoxNode *start_node(VoxFile *file, Reader *reader, GError **error) {
    VoxNode *node = vector_push(&file->nodes);
    if (!check_memory(node, error))
        return NULL;
    *node = (VoxNode){.id = (int32_t)take_word(reader), .layer = -1, .transform = VOX_IDENTITY};
    node->hidden = take_attributes(reader).hidden[0] == '1';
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

static bool read_transform(VoxFile *file, Reader *reader, GError **error) {
    VoxNode *node = start_node(file, reader, error);
    if (!node)
        return false;
    node->child_count = 1;
    node->children = take(reader, 4).at;
    take_word(reader); // reserved
    node->layer = (int32_t)take_word(reader);
    if (take_word(reader) == 0)
        return true;
    Attributes first_frame = take_attributes(reader);
    return parse_transform(&first_frame, &node->transform, error);
}

static bool read_group(VoxFile *file, Reader *reader, GError **error) {
    VoxNode *node = start_node(file, reader, error);
    if (!node)
        return false;
    node->child_count = take_word(reader);
    node->children = take(reader, 4 * (uint64_t)node->child_count).at;
    return true;
}

static bool read_shape(VoxFile *file, Reader *reader, GError **error) {
    VoxNode *node = start_node(file, reader, error);
    if (!node)
        return false;
    node->has_model = take_word(reader) > 0; // any after the first are frames of an animation
    if (node->has_model)
        node->model = (int32_t)take_word(reader);
    return true;
}

static bool read_layer(VoxFile *file, Reader *reader, G_GNUC_UNUSED GError **error) {
    int32_t id = (int32_t)take_word(reader);
    if (take_attributes(reader).hidden[0] == '1' && id >= 0)
        g_hash_table_add(file->hidden_layers, GINT_TO_POINTER(id));
    return true;
}

static bool read_material(VoxFile *file, Reader *reader, G_GNUC_UNUSED GError **error) {
    uint32_t colour = take_word(reader);
    Attributes material = take_attributes(reader);
    if (colour < G_N_ELEMENTS(file->special))
        file->special[colour] = material.type[0] && strcmp(material.type, "_diffuse") != 0;
    return true;
}

static const struct {
    const char *id;
    bool (*read)(VoxFile *file, Reader *content, GError **error);
} chunk_readers[] = {
    {"SIZE", read_size},  {"XYZI", read_voxels}, {"RGBA", read_palette}, {"nTRN", read_transform},
    {"nGRP", read_group}, {"nSHP", read_shape},  {"LAYR", read_layer},   {"MATL", read_material},
};

// A 6x6x6 colour cube without its black, then ten steps each of red, green, blue and grey.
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

typedef struct {
    Reader id, content, children;
} RawChunk;

static RawChunk take_chunk(Reader *reader) {
    RawChunk chunk = {.id = take(reader, 4)};
    uint32_t content_size = take_word(reader), children_size = take_word(reader);
    chunk.content = take(reader, content_size);
    chunk.children = take(reader, children_size);
    return chunk;
}

static bool read_chunk(VoxFile *file, Reader *reader, GError **error) {
    RawChunk chunk = take_chunk(reader);
    if (reader->overrun)
        return fail(error, BAD_INPUT, "a chunk runs past the end: the file is cut off or damaged");
    for (size_t i = 0; i < G_N_ELEMENTS(chunk_readers); i++)
        if (spells(chunk.id, chunk_readers[i].id))
            return chunk_readers[i].read(file, &chunk.content, error) &&
                   (!chunk.content.overrun ||
                    fail(error, BAD_INPUT, "the %s chunk holds less than it claims",
                         chunk_readers[i].id));
    return true;
}

bool vox_file_parse(VoxFile *file, const uint8_t *data, size_t size, GError **error) {
    *file = (VoxFile){.models = VECTOR_OF(VoxModel, NULL),
                      .nodes = VECTOR_OF(VoxNode, NULL),
                      .hidden_layers = g_hash_table_new(NULL, NULL)};
    set_default_palette(file->palette);
    Reader reader = {.at = data, .left = size};
    if (!spells(take(&reader, 4), "VOX "))
        return fail(error, BAD_INPUT, "not a MagicaVoxel file: it does not start with \"VOX \"");
    take_word(&reader); // the version: 150 and 200 are laid out alike
    RawChunk root = take_chunk(&reader);
    if (reader.overrun)
        return fail(error, BAD_INPUT, "the file is cut off: it ends at byte %zu", size);
    if (!spells(root.id, "MAIN"))
        return fail(error, BAD_INPUT, "the file is damaged: it has no MAIN chunk");
    while (root.children.left > 0) {
        size_t place = root.children.at - data;
        if (!read_chunk(file, &root.children, error)) {
            g_prefix_error(error, "at byte %zu: ", place);
            return false;
        }
    }
    return true;
}

void vox_file_clear(VoxFile *file) {
    vector_free(&file->models);
    vector_free(&file->nodes);
    g_hash_table_unref(file->hidden_layers);
}

int32_t vox_node_child(const VoxNode *node, size_t index) {
    return (int32_t)take_word(&(Reader){.at = node->children + 4 * index, .left = 4});
}
