#include "cli/cli.h"

#include "base/files.h"
#include "io/fly/fly.h"
#include "io/vox/vox.h"

#include <stdio.h>

// Describes where `input` is, as seen from `output`. The description stays the same when the folder
// that holds both files is moved or copied.
static void append_relative_path(GString *text, const char *input, const char *output) {
    g_autofree char *to = g_canonicalize_filename(input, NULL),
                    *from = g_canonicalize_filename(output, NULL);
    size_t shared = 0;
    for (size_t i = 0; to[i] && to[i] == from[i]; i++)
        shared = G_IS_DIR_SEPARATOR(to[i]) ? i + 1 : shared;
    for (const char *at = from + shared; *at; at++)
        g_string_append(text, G_IS_DIR_SEPARATOR(*at) ? "../" : "");
    g_string_append_printf(text, "%s\n", g_strdelimit(to + shared, G_DIR_SEPARATOR_S, '/'));
}

// A signature is a hash of the names and options of one conversion. It leaves out the contents of
// the input files, so that a script can convert a world again after the world was changed.
static char *signature_of(const WorldSource *source, const char *output) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%u %d %d %d\n", source->seed, source->height, source->count,
                    source->models);
    if (files_size(source->name) < 0)
        g_string_append_printf(text, "%s\n", source->name);
    else
        append_relative_path(text, source->name, output);
    if (source->types_path)
        append_relative_path(text, source->types_path, output);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, -1);
}

static bool ends_with(GBytes *bytes, const void *end, size_t length) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size >= length && memcmp(data + size - length, end, length) == 0;
}

static bool same_bytes(GBytes *old, const Wire *file) {
    return g_bytes_get_size(old) == file->bytes.count &&
           ends_with(old, file->bytes.items, file->bytes.count);
}

// Whether the file at `path` is the result of this same conversion.
static bool is_repeat(const char *path, const Wire *file, const LoadedWorld *loaded,
                      const char *signature) {
    g_autoptr(GBytes) old = files_read_output(path, INT32_MAX, NULL);
    if (!old || !signature || fly_kind_of(path) != FLY_CONVERTED)
        return old && same_bytes(old, file);
    if (ends_with(old, signature, strlen(signature)))
        return true;
    // Release 0.2.0 wrote neither a signature nor a .vox palette.
    LoadedWorld without_palette = *loaded;
    without_palette.vox_palette = NULL;
    g_auto(Wire) unsigned_file = fly_encode(&without_palette, FLY_CONVERTED, NULL);
    return same_bytes(old, &unsigned_file);
}

bool command_convert(const Options *options, GError **error) {
    const char *path = options->out;
    bool to_vox = path && files_has_extension(path, ".vox");
    if (!to_vox && !(path && files_has_extension(path, ".fly")))
        return fail(error, BAD_INPUT, "convert needs -o and a file name that ends in .fly or .vox");
    g_autoptr(LoadedWorld) loaded = session_load_world(&options->source, error);
    if (!loaded)
        return false;
    // A world that comes from no file cannot change, so equal bytes are enough to recognise it.
    bool is_signed = !to_vox && g_hash_table_size(loaded->files) > 0;
    g_autofree char *signature = is_signed ? signature_of(&options->source, path) : NULL;
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_auto(Wire) file = to_vox ? wire_writer() : fly_encode(loaded, FLY_CONVERTED, signature);
    if (to_vox && !vox_encode(loaded, &file, losses, error))
        return false;
    if (!options->force && files_size(path) > 0 && !is_repeat(path, &file, loaded, signature))
        return fail(error, BAD_INPUT,
                    "%s already exists and is not the result of this conversion, so it may be an "
                    "original: name another file, or add --force",
                    path);
    if (!(to_vox ? files_write(path, file.bytes.items, file.bytes.count, error)
                 : fly_write(path, &file, error)))
        return false;
    if (loaded->vox_palette && (to_vox || files_has_extension(options->source.name, ".vox")))
        fputs("flyweight: note: the palette and materials of the original .vox file are kept, but "
              "not its layers, groups, names, separate models, cameras or render settings\n",
              stderr);
    for (guint i = 0; i < losses->len; i++)
        fprintf(stderr, "flyweight: note: .vox cannot hold %s\n", (const char *)losses->pdata[i]);
    return true;
}
