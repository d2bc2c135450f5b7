#include "flyweight/registry.h"

#include <assert.h>
#include <string.h>

void registry_init(Registry *registry, const char *kind) {
    *registry = (Registry){
        .kind = kind,
        .records = g_ptr_array_new_with_free_func(g_free),
        .ids = g_hash_table_new(g_str_hash, g_str_equal),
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
    if (registry_count(registry) == REGISTRY_MAX_RECORDS)
        return fail_null(error, BAD_INPUT, "the world has more than the limit of 65,535 %s",
                         registry->kind);
    size_t name_size = strlen(name) + 1;
    char *record = g_try_malloc0(size + name_size);
    if (!check_memory(record, error))
        return NULL;
    // The text of the name is stored after the record, and the record's first field points to it.
    char *stored_name = memcpy(record + size, name, name_size);
    memcpy(record, &stored_name, sizeof stored_name);
    *id = (uint16_t)registry_count(registry);
    g_ptr_array_add(registry->records, record);
    g_hash_table_insert(registry->ids, stored_name, GUINT_TO_POINTER(*id));
    registry->bytes += size + name_size;
    return record;
}
