#include "base/inputs.h"

#include "base/system.h"

static GHashTable *inputs; // a set of paths; the window reads worlds on a second thread
G_LOCK_DEFINE_STATIC(inputs);

static gboolean is_same_file(void *path, G_GNUC_UNUSED void *value, void *wanted) {
    SystemFile file = system_file(path), *other = wanted;
    return file.number != 0 && file.number == other->number && file.device == other->device;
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
    SystemFile file = system_file(path);
    G_LOCK(inputs);
    if (inputs)
        g_hash_table_foreach_remove(inputs, is_same_file, &file);
    G_UNLOCK(inputs);
}

bool inputs_check_output(const char *path, GError **error) {
    SystemFile file = system_file(path);
    G_LOCK(inputs);
    const char *input = inputs ? g_hash_table_find(inputs, is_same_file, &file) : NULL;
    bool ok = !input ||
              fail(error, BAD_INPUT,
                   "writing %s would destroy the input file %s: choose another name", path, input);
    G_UNLOCK(inputs);
    return ok;
}
