#include "io/type_file.h"

#include "io/input.h"
#include "io/type_keys.h"

enum { TYPE_FILE_FORMAT = 1, TYPE_FILE_MAX_BYTES = 16 << 20 };

typedef struct {
    const cJSON *node;
    const char *name;
    int number; // in the file, from 1
    enum { WAITING, IN_CHAIN, DONE } state;
} Entry;

typedef struct {
    World *world;
    const char *path;
    GHashTable *entries; // by name
} Load;

static bool blame(const Entry *entry, GError **error) {
    g_prefix_error(error, "type %d ('%s'): ", entry->number, entry->name);
    return false;
}

// A type is a copy of its prototype, or of the type of its own name, with its keys applied.
static bool define(const Load *load, Entry *entry, GError **error) {
    Types *types = &load->world->flyweights.types;
    const cJSON *prototype = json_get(entry->node, "prototype");
    const char *base = prototype ? cJSON_GetStringValue(prototype) : entry->name;
    TypeId id;
    if (!base || !*base)
        return fail(error, BAD_INPUT, "prototype: expected the name of a type");
    if (!registry_find(&types->registry, base, &id))
        return fail(error, BAD_INPUT, "unknown prototype '%s'", base);
    TerrainType type = *types_get(types, id);
    type.name = entry->name;
    entry->state = DONE;
    return type_keys_apply(load->world, load->path, entry->node, &type, error) &&
           types_define(types, &type, &id, error);
}

static bool fail_on_cycle(const GPtrArray *chain, const Entry *again, GError **error) {
    enum { MAX_NAMED = 8 };
    guint first = 0;
    g_ptr_array_find((GPtrArray *)chain, again, &first);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = first; i < MIN(chain->len, first + MAX_NAMED); i++)
        g_string_append_printf(names, "%s -> ", ((const Entry *)chain->pdata[i])->name);
    error_set(error, BAD_INPUT, "its prototypes go round in a cycle: %s%s%s", names->str,
              chain->len > first + MAX_NAMED ? "... -> " : "", again->name);
    return blame(again, error);
}

// Follows prototypes to one that is done, or is not in this file, and defines them from there back.
static bool define_chain(const Load *load, Entry *entry, GError **error) {
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    while (entry && entry->state != DONE) {
        if (entry->state == IN_CHAIN)
            return fail_on_cycle(chain, entry, error);
        entry->state = IN_CHAIN;
        g_ptr_array_add(chain, entry);
        entry = g_hash_table_lookup(load->entries, json_text(entry->node, "prototype", ""));
    }
    for (guint i = chain->len; i-- > 0;)
        if (!define(load, chain->pdata[i], error))
            return blame(chain->pdata[i], error);
    return true;
}

// Ids follow the file's order, whatever order prototypes are resolved in, since the last type wins.
static bool reserve(const Load *load, Entry *entry, GError **error) {
    Types *types = &load->world->flyweights.types;
    if (!*entry->name)
        return fail(error, BAD_INPUT, "type %d has no \"name\"", entry->number);
    if (!g_hash_table_insert(load->entries, (void *)entry->name, entry))
        return fail(error, BAD_INPUT, "type %d ('%s'): an earlier type has this name",
                    entry->number, entry->name);
    TerrainType type = TYPE_DEFAULT;
    type.name = entry->name;
    TypeId id;
    return registry_find(&types->registry, entry->name, &id) ||
           types_define(types, &type, &id, error);
}

bool type_file_apply(World *world, const cJSON *root, const char *path, GError **error) {
    const cJSON *format = json_get(root, "format"), *list = json_get(root, "types");
    if (format && cJSON_GetNumberValue(format) != TYPE_FILE_FORMAT)
        return fail(error, BAD_INPUT, "this release reads only \"format\": %d", TYPE_FILE_FORMAT);
    if (!cJSON_IsArray(list))
        return fail(error, BAD_INPUT, "not a terrain-types file: it has no \"types\" list");
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    const Load load = {world, path, by_name};
    g_autofree Entry *entries = g_try_new(Entry, cJSON_GetArraySize(list) + 1);
    if (!check_memory(entries, error))
        return false;
    int count = 0;
    for (const cJSON *node = list->child; node; node = node->next, count++) {
        entries[count] = (Entry){node, json_text(node, "name", ""), count + 1, WAITING};
        if (!reserve(&load, &entries[count], error))
            return false;
    }
    for (int i = 0; i < count; i++)
        if (!define_chain(&load, &entries[i], error))
            return false;
    return true;
}

bool type_file_load(World *world, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = input_read(world, path, TYPE_FILE_MAX_BYTES, error);
    g_autoptr(cJSON) root = bytes ? json_parse(bytes, path, error) : NULL;
    return root && (type_file_apply(world, root, path, error) || input_blame(path, error));
}
