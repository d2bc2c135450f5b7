#include "io/mesh/assimp_files.h"

#include "io/input.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <string.h>

enum { MESH_FILE_MAX_BYTES = 512 << 20 };

typedef struct {
    World *world;
    GHashTable *files; // GBytes by path: Assimp opens each several times
    GError *missing;   // about the first file that could not be read
} Folder;

typedef struct {
    struct aiFile file;
    const char *data;
    size_t size, at;
} Stream;

static size_t stream_read(struct aiFile *file, char *to, size_t size, size_t count) {
    Stream *stream = (Stream *)file;
    count = size ? MIN(count, (stream->size - stream->at) / size) : 0;
    memcpy(to, stream->data + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *file) {
    return ((Stream *)file)->at;
}

static size_t stream_size(struct aiFile *file) {
    return ((Stream *)file)->size;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    Stream *stream = (Stream *)file;
    size_t to = offset + (origin == aiOrigin_CUR   ? stream->at
                          : origin == aiOrigin_END ? stream->size
                                                   : 0);
    if (to > stream->size)
        return aiReturn_FAILURE;
    stream->at = to;
    return aiReturn_SUCCESS;
}

// Assimp does not count ".5" as a number when it sizes up a line, and drops the vertex.
static GBytes *with_leading_zeros(GBytes *bytes) {
    size_t size = 0, length = 0, missing = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    for (size_t i = 1; i < size; i++)
        missing += text[i] == '.' && g_ascii_isspace(text[i - 1]) && g_ascii_isdigit(text[i + 1]);
    char *mended = missing > 0 ? g_try_malloc0(size + missing + 1) : NULL;
    if (!mended)
        return bytes;
    for (size_t i = 0; i < size; i++) {
        if (i > 0 && text[i] == '.' && g_ascii_isspace(text[i - 1]) && g_ascii_isdigit(text[i + 1]))
            mended[length++] = '0';
        mended[length++] = text[i];
    }
    g_bytes_unref(bytes);
    return g_bytes_new_take(mended, length);
}

static GBytes *contents(Folder *folder, const char *name) {
    GBytes *bytes = g_hash_table_lookup(folder->files, name);
    if (bytes)
        return bytes;
    // A glTF file names its buffers by URI, and Assimp passes that on as it is.
    g_autofree char *unescaped =
        g_file_test(name, G_FILE_TEST_EXISTS) ? NULL : g_uri_unescape_string(name, NULL);
    g_autofree char *path = files_beside("", unescaped ? unescaped : name);
    bytes = input_read(folder->world, path, MESH_FILE_MAX_BYTES,
                       folder->missing ? NULL : &folder->missing);
    if (bytes && files_has_extension(name, ".obj"))
        bytes = with_leading_zeros(bytes);
    if (bytes)
        g_hash_table_insert(folder->files, g_strdup(name), bytes);
    return bytes;
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *name,
                                  G_GNUC_UNUSED const char *mode) {
    GBytes *bytes = contents((Folder *)io->UserData, name);
    if (!bytes)
        return NULL;
    Stream *stream = g_new(Stream, 1);
    const char *data = g_bytes_get_data(bytes, NULL);
    const char *start = files_has_extension(name, ".bin") ? data : files_skip_bom(data);
    *stream = (Stream){.file = {.ReadProc = stream_read,
                                .TellProc = stream_tell,
                                .FileSizeProc = stream_size,
                                .SeekProc = stream_seek},
                       .data = start,
                       .size = g_bytes_get_size(bytes) - (start - data)};
    return &stream->file;
}

static void stream_close(G_GNUC_UNUSED struct aiFileIO *io, struct aiFile *file) {
    g_free(file);
}

const struct aiScene *assimp_files_import(World *world, const char *path, unsigned steps,
                                          GError **error) {
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    Folder folder = {.world = world, .files = files};
    GBytes *bytes = contents(&folder, path);
    if (!bytes) {
        g_propagate_error(error, folder.missing);
        return NULL;
    }
    if (!files_has_extension(path, ".glb") &&
        memchr(g_bytes_get_data(bytes, NULL), 0, g_bytes_get_size(bytes))) {
        error_set(error, BAD_INPUT, "%s: this is not UTF-8 text; save it as UTF-8", path);
        return NULL;
    }
    struct aiFileIO io = {stream_open, stream_close, (aiUserData)&folder};
    const struct aiScene *scene = aiImportFileEx(path, steps, &io);
    g_autoptr(GError) missing = folder.missing;
    if (!scene)
        error_set(error, BAD_INPUT, "%s: %s", path,
                  missing ? missing->message : aiGetErrorString());
    else if (missing)
        input_note(world, "drawn without %s", missing->message);
    return scene;
}
