// Some damaged files make Assimp crash, run for ever or use all the memory, so Assimp runs in a
// child process. The child is this same program, started again with MESH_VARIABLE set. It writes
// the mesh to a pipe. (A plain fork is not safe beside the GL driver's threads, and Windows has
// none.)
#include "base/clock.h"
#include "base/inputs.h"
#include "base/jobs.h"
#include "base/system.h"
#include "io/input.h"
#include "io/mesh/assimp.h"
#include "io/wire.h"

#include <assimp/cimport.h>
#include <stdio.h>
#include <unistd.h>

#define MESH_VARIABLE "FLYWEIGHT_CHILD_READS_MESH"
#define LIKELY_CAUSE "; this file, or a file that it names, is probably damaged"

static void wire_notes_and_files(Wire *wire, LoadedWorld *loaded) {
    for (size_t i = 0, count = wire_number(wire, loaded->notes->len, INT32_MAX); i < count; i++) {
        g_autofree char *note = wire_text(wire, wire->reading ? NULL : loaded->notes->pdata[i]);
        input_note(loaded, "%s", note);
    }
    guint count = 0;
    g_autofree const char **paths = (void *)g_hash_table_get_keys_as_array(loaded->files, &count);
    count = wire_number(wire, count, INT32_MAX);
    for (guint i = 0; i < count; i++) {
        char *path = wire_text(wire, wire->reading ? NULL : paths[i]);
        uint64_t stamp = wire->reading ? 0 : *(uint64_t *)g_hash_table_lookup(loaded->files, path);
        wire_bytes(wire, &stamp, sizeof stamp);
        inputs_add(path); // the child process read the file, and its own list ends with it
        g_hash_table_insert(loaded->files, path, g_memdup2(&stamp, sizeof stamp));
    }
}

static bool wire_mesh(Wire *wire, LoadedWorld *loaded, ImportedMesh *mesh, GError **error) {
    Textures *textures = &loaded->world->flyweights.textures;
    mesh->two_sided = wire_number(wire, mesh->two_sided, 2);
    mesh->texture_count = (int)wire_number(wire, mesh->texture_count, MESH_MAX_SUBMESHES);
    for (TextureId *id = mesh->textures; id < mesh->textures + mesh->texture_count; id++) {
        g_autofree char *name = wire_text(wire, textures_get(textures, *id)->name);
        if (!wire_texture(wire, textures, name, id, error))
            return false;
    }
    size_t count = wire_number(wire, mesh->vertices.count, 3 * MESH_MAX_TRIANGLES + 1);
    if (!check_memory(vector_resize(&mesh->vertices, count), error))
        return false;
    wire_bytes(wire, mesh->vertices.items, count * sizeof(Vertex));
    return true;
}

// The child's reply is an exit status, followed by an error message or by the mesh.
static _Noreturn void reply_and_exit(LoadedWorld *loaded, ImportedMesh *mesh, const GError *error) {
    Wire wire = wire_writer();
    wire_number(&wire, error ? error_status(error) : 0, SIZE_MAX);
    if (error) {
        g_free(wire_text(&wire, error->message));
    } else {
        wire_notes_and_files(&wire, loaded);
        wire_mesh(&wire, loaded, mesh, NULL);
    }
    fwrite(wire.bytes.items, 1, wire.bytes.count, stdout);
    _Exit(fflush(stdout));
}

typedef struct {
    MeshSource source;
    atomic_bool parsed;
} Child;

// This thread ends the child if Assimp needs far more time or memory than a valid file of this size
// needs. It counts processor time, so a busy computer does not cause a failure.
static void *watchdog(void *argument) {
    Child *child = argument;
    GError *error = NULL;
    for (; !child->parsed; g_usleep(50000)) {
        double megabytes = (double)child->source.bytes_read / 1e6;
        bool too_slow = clock_cpu_ms() > 10000 + 5000 * megabytes;
        if (!too_slow && !(memory_resident() > 1e9 + 500e6 * megabytes))
            continue;
        error_set(&error, BAD_INPUT, "%s: Assimp was stopped because it used too much %s%s",
                  child->source.path, too_slow ? "time" : "memory", LIKELY_CAUSE);
        reply_and_exit(NULL, NULL, error);
    }
    return NULL;
}

// This runs before main, so every program that links this file, such as a test, can be the child.
__attribute__((constructor)) static void run_child(void) {
    const char *path = g_getenv(MESH_VARIABLE);
    if (!path)
        return;
    system_child_prepare();
    Child child = {.source = {.loaded = loaded_world_new(world_new()),
                              .path = path,
                              .is_obj = files_has_extension(path, ".obj")}};
    pthread_t thread;
    bool watched = jobs_start_thread(&thread, watchdog, &child);
    GError *error = NULL;
    const struct aiScene *scene =
        check_memory(watched, &error) ? assimp_parse(&child.source, &error) : NULL;
    child.parsed = true;
    ImportedMesh mesh = {.vertices = VECTOR_OF(Vertex, NULL)};
    if (scene && !assimp_flatten(&child.source, scene, &mesh, &error))
        g_prefix_error(&error, "%s: ", path);
    aiReleaseImport(scene);
    const GPtrArray *notes = child.source.loaded->notes;
    for (guint i = 0; error && i < notes->len; i++) // a note may name the cause of the error
        if (g_str_has_prefix(notes->pdata[i], "the extension"))
            error->message = g_strconcat(error->message, "; ", notes->pdata[i], NULL);
    reply_and_exit(child.source.loaded, &mesh, error);
}

static bool read_from_child(const char *path, Wire *reply, GError **error) {
    enum { BLOCK_BYTES = 1 << 16 };
    g_autoptr(GError) reason = NULL;
    GPid child;
    int output = system_child_start(MESH_VARIABLE, path, &child, &reason);
    if (output < 0)
        return fail(error, MACHINE_LIMIT, "%s: %s", path, reason->message);
    Vector *bytes = &reply->bytes;
    FILE *pipe = fdopen(output, "rb");
    bool ok = pipe != NULL;
    while (ok && !feof(pipe) && !ferror(pipe) &&
           (ok = vector_reserve(bytes, bytes->count + BLOCK_BYTES)))
        bytes->count += fread((char *)bytes->items + bytes->count, 1, BLOCK_BYTES, pipe);
    if (pipe)
        fclose(pipe);
    else
        close(output);
    system_child_wait(child);
    return check_memory(ok, error);
}

bool mesh_import(LoadedWorld *loaded, const char *path, ImportedMesh *mesh, GError **error) {
    g_auto(Wire) reply = {.reading = true, .bytes = VECTOR_OF(char, NULL)};
    if (!read_from_child(path, &reply, error))
        return false;
    int status = (int)wire_number(&reply, 0, MACHINE_LIMIT + 1);
    if (status != 0) {
        g_autofree char *message = wire_text(&reply, NULL);
        return fail(error, status, "%s", message);
    }
    wire_notes_and_files(&reply, loaded);
    return wire_mesh(&reply, loaded, mesh, error) &&
           (!reply.failed || fail(error, BAD_INPUT, "%s: Assimp crashed" LIKELY_CAUSE, path));
}
