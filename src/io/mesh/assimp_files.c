// Gives Assimp its files through input.h. That way a file is found in any letter case, its size is
// limited, and the world lists it.
#include "io/input.h"
#include "io/json.h"
#include "io/mesh/assimp.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

enum { MESH_FILE_MAX_BYTES = 512 << 20 };

typedef struct {
    MeshSource *source;
    GHashTable *files; // GBytes by name, because Assimp opens each file several times
    GError *unread;    // about the first file that could not be read
    bool not_text;     // that file exists, but its encoding is wrong
} FileCache;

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

static GBytes *read_file(FileCache *cache, const char *path, bool is_text) {
    MeshSource *source = cache->source;
    GError **error = cache->unread ? NULL : &cache->unread;
    g_autoptr(GBytes) bytes = input_read(source->loaded, path, MESH_FILE_MAX_BYTES, error);
    if (!bytes)
        return NULL;
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    source->bytes_read += size;
    if (!is_text)
        return g_steal_pointer(&bytes);
    while (size > 0 && data[size - 1] == '\0') // some exporters end a text file with zero bytes
        size--;
    if (strlen(data) < size) { // UTF-16 text has zero bytes between its letters
        cache->not_text = true;
        return fail_null(error, BAD_INPUT, "%s: this is not UTF-8 text; save it as UTF-8", path);
    }
    size_t start = files_skip_bom(data) - data;
    return source->is_obj ? assimp_rewrite_text(source, path, bytes, error)
                          : g_bytes_new_from_bytes(bytes, start, size - start);
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *name,
                                  G_GNUC_UNUSED const char *mode) {
    FileCache *cache = (FileCache *)io->UserData;
    GBytes *bytes = g_hash_table_lookup(cache->files, name);
    if (!bytes) {
        g_autofree char *path = assimp_find_file(cache->source, name);
        if (!(bytes = read_file(cache, path, cache->source->is_obj)))
            return NULL;
        g_hash_table_insert(cache->files, g_strdup(name), bytes);
    }
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){.file = {.ReadProc = stream_read,
                                .TellProc = stream_tell,
                                .FileSizeProc = stream_size,
                                .SeekProc = stream_seek},
                       .data = g_bytes_get_data(bytes, NULL),
                       .size = g_bytes_get_size(bytes)};
    return &stream->file;
}

static void stream_close(G_GNUC_UNUSED struct aiFileIO *io, struct aiFile *file) {
    g_free(file);
}

char *assimp_find_file(const MeshSource *source, const char *name) {
    char *path = files_beside(source->path, name);
    if (files_size(path) < 0 && source->mtl_path) {
        g_free(path);
        path = files_beside(source->mtl_path, name);
    }
    if (files_size(path) >= 0)
        return path;
    g_free(path);
    g_autofree char *unescaped = g_uri_unescape_string(name, NULL); // glTF writes a space as %20
    return input_find(source->loaded, source->path, unescaped ? unescaped : name);
}

const struct aiScene *assimp_parse(MeshSource *source, GError **error) {
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) undefined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    source->undefined_materials = undefined;
    FileCache cache = {.source = source, .files = files};
    GBytes *bytes = read_file(&cache, source->path, !files_has_extension(source->path, ".glb"));
    if (!bytes) {
        g_propagate_error(error, cache.unread);
        return NULL;
    }
    if (!source->is_obj)
        assimp_note_gltf_features(source, bytes);
    // Assimp is not told the folder, so it asks for other files by the names in the mesh file.
    char *name = g_path_get_basename(source->path);
    g_hash_table_insert(files, name, bytes);
    struct aiFileIO io = {stream_open, stream_close, (aiUserData)&cache};
    const struct aiScene *scene = aiImportFileEx(
        name, aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_TransformUVCoords,
        &io);
    g_autoptr(GError) unread = cache.unread;
    g_autofree const char **missing = (void *)g_hash_table_get_keys_as_array(undefined, NULL);
    if (source->mtl_path && missing[0])
        input_note(source->loaded, "%s does not define the material '%s'%s, so it is drawn grey",
                   source->mtl_path, missing[0], missing[1] ? " and others" : "");
    // Assimp does not say where invalid JSON is wrong.
    if (!scene && files_has_extension(name, ".gltf") && !json_parse(bytes, source->path, error))
        return NULL;
    if (!scene || cache.not_text)
        return fail_null(error, BAD_INPUT, "%s: %s", source->path,
                         unread ? unread->message : aiGetErrorString());
    if (unread)
        input_note(source->loaded, "the mesh is drawn without %s", unread->message);
    return scene;
}
