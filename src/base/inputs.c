#include "base/inputs.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdint.h>
#ifdef G_OS_WIN32
#include <io.h>
#include <windows.h>
#endif

static GHashTable *inputs; // a set of paths; the window reads worlds on a second thread
G_LOCK_DEFINE_STATIC(inputs);

// All the names of one file have the same FileId. `number` is 0 if there is no such file.
typedef struct {
    uint64_t device, number;
} FileId;

static FileId file_id(const char *path) {
#ifdef G_OS_WIN32
    BY_HANDLE_FILE_INFORMATION info = {0};
    int file = g_open(path, O_RDONLY, 0);
    if (file >= 0) {
        GetFileInformationByHandle((HANDLE)_get_osfhandle(file), &info);
        close(file);
    }
    return (FileId){info.dwVolumeSerialNumber,
                    (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow};
#else
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (FileId){status.st_dev, status.st_ino} : (FileId){0};
#endif
}

static gboolean has_id(void *path, G_GNUC_UNUSED void *value, void *wanted) {
    FileId id = file_id(path);
    return id.number != 0 && memcmp(&id, wanted, sizeof id) == 0;
}

void inputs_start(void) {
    inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void inputs_add(const char *path) {
    G_LOCK(inputs);
    if (inputs)
        g_hash_table_add(inputs, g_strdup(path));
    G_UNLOCK(inputs);
}

void inputs_remove(const char *path) {
    FileId id = file_id(path);
    G_LOCK(inputs);
    if (inputs)
        g_hash_table_foreach_remove(inputs, has_id, &id);
    G_UNLOCK(inputs);
}

bool inputs_check_output(const char *path, GError **error) {
    FileId id = file_id(path);
    G_LOCK(inputs);
    const char *input = inputs ? g_hash_table_find(inputs, has_id, &id) : NULL;
    bool ok = !input ||
              fail(error, BAD_INPUT,
                   "writing %s would destroy the input file %s: choose another name", path, input);
    G_UNLOCK(inputs);
    return ok;
}
