#include "flyweight/registry.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

void registry_init(Registry *registry, const char *kind) {
    *registry = (Registry){
        .kind = kind,
        .records = g_ptr_array_new_with_free_func(g_free),
        .ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void registry_clear(Registry *registry) {
    g_clear_pointer(&registry->records, g_ptr_array_unref);
    g_clear_pointer(&registry->ids, g_hash_table_unref);
}

bool registry_find(const Registry *registry, const char *name, uint16_t *id) {
    void *value = NULL;
    if (!g_hash_table_lookup_extended(registry->ids, name, NULL, &value))
        return false;
    *id = (uint16_t)GPOINTER_TO_UINT(value);
    return true;
}

void *registry_add(Registry *registry, const char *name, size_t size, uint16_t *id,
                   GError **error) {
    assert(!g_hash_table_contains(registry->ids, name));
    if (registry_count(registry) == REGISTRY_MAX_RECORDS) {
        error_set(error, BAD_INPUT, "more than the limit of 65,535 %s", registry->kind);
        return NULL;
    }
    const char **record = memory_allocate(NULL, size);
    if (!check_memory(record, error))
        return NULL;
    char *key = g_strdup(name);
    *record = key;
    *id = (uint16_t)registry_count(registry);
    g_ptr_array_add(registry->records, record);
    g_hash_table_insert(registry->ids, key, GUINT_TO_POINTER(*id));
    registry->bytes += size + strlen(name) + 1;
    return record;
}
