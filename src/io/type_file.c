#include "io/type_file.h"

#include "io/input.h"
#include "io/type_keys.h"

enum { TYPE_FILE_FORMAT = 1, TYPE_FILE_MAX_BYTES = 16 << 20, MAX_NOTES = 20 };

typedef struct {
    const cJSON *node;
    const char *name;
    int number; // its position in the file, from 1
    bool is_prototype;
    enum { WAITING, IN_CHAIN, DONE } state;
} Entry;

typedef struct {
    LoadedWorld *loaded;
    const char *path;
    GHashTable *entries; // by name
    size_t first_new;    // the types with lower ids were in the world before this file
} TypeFile;

// The edit distance is the number of letters that must be added, removed or replaced to turn one
// name into the other. Letter case is ignored, and only the start of a very long name counts.
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 64 };
    size_t row[LONGEST + 1], length = MIN(strlen(b), LONGEST);
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (size_t i = 0; a[i] && i < LONGEST; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (g_ascii_tolower(a[i]) != g_ascii_tolower(b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

// Returns the end of a message that suggests a similar name with an id below `limit`, or "".
static char *suggest(const Types *types, size_t limit, const char *name) {
    const char *nearest = NULL;
    size_t shortest = 3;
    for (size_t id = 1; id < limit; id++) {
        const char *other = types_get(types, (TypeId)id)->name;
        size_t distance = edit_distance(name, other);
        nearest = distance < shortest ? other : nearest;
        shortest = MIN(shortest, distance);
    }
    return nearest ? g_strdup_printf("; did you mean '%s'?", nearest) : g_strdup("");
}

static bool blame_type(const Entry *entry, GError **error) {
    return fail_at(error, "type %d ('%s'): ", entry->number, entry->name);
}

// A type starts as a copy of its prototype, or else of the existing type with the same name. Then
// the keys of its entry are applied.
static bool define(const TypeFile *file, Entry *entry, GError **error) {
    Types *types = &file->loaded->world->flyweights.types;
    const cJSON *prototype = json_get(entry->node, "prototype");
    const char *base = prototype ? cJSON_GetStringValue(prototype) : entry->name;
    TypeId id;
    if (!base || !*base)
        return fail(error, BAD_INPUT, "prototype: expected the name of a type");
    if (!registry_find(&types->registry, base, &id)) {
        g_autofree char *hint = suggest(types, types_count(types), base);
        return fail(error, BAD_INPUT, "unknown prototype '%s'%s", base, hint);
    }
    TerrainType type = *types_get(types, id);
    type.name = entry->name;
    entry->state = DONE;
    return type_keys_apply(file->loaded, file->path, entry->node, &type, error) &&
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
    return blame_type(again, error);
}

// Follows the chain of prototypes until it reaches a type that is already defined. Then it defines
// the types of the chain in reverse order.
static bool define_chain(const TypeFile *file, Entry *entry, GError **error) {
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    while (entry && entry->state != DONE) {
        if (entry->state == IN_CHAIN)
            return fail_on_cycle(chain, entry, error);
        entry->state = IN_CHAIN;
        g_ptr_array_add(chain, entry);
        entry = g_hash_table_lookup(file->entries, json_text(entry->node, "prototype", ""));
        if (entry)
            entry->is_prototype = true;
    }
    for (guint i = chain->len; i-- > 0;)
        if (!define(file, chain->pdata[i], error))
            return blame_type(chain->pdata[i], error);
    return true;
}

// Gives a new type its id. Ids must follow the order of the file, because a generator prefers the
// last type that fits.
static bool reserve(const TypeFile *file, Entry *entry, GError **error) {
    Types *types = &file->loaded->world->flyweights.types;
    if (!*entry->name)
        return fail(error, BAD_INPUT, "type %d has no \"name\"", entry->number);
    if (!g_hash_table_insert(file->entries, (void *)entry->name, entry))
        return fail(error, BAD_INPUT, "type %d ('%s'): an earlier type has this name",
                    entry->number, entry->name);
    TerrainType type = TYPE_DEFAULT;
    type.name = entry->name;
    TypeId id;
    return registry_find(&types->registry, entry->name, &id) ||
           types_define(types, &type, &id, error);
}

// A misspelt name makes a new type that appears nowhere. That is not an error, because a user may
// add a type in order to place it by hand.
static void note_unused_types(const TypeFile *file) {
    const Types *types = &file->loaded->world->flyweights.types;
    bool habitats_apply = false; // they apply only to a world that is about to be generated
    for (size_t id = 1; id < file->first_new; id++)
        habitats_apply |= types_get(types, (TypeId)id)->habitat.layer != LAYER_NONE;
    habitats_apply &= file->loaded->world->chunks.count + file->loaded->world->props.count == 0;
    for (size_t id = file->first_new, notes = 0; id < types_count(types); id++) {
        const TerrainType *type = types_get(types, (TypeId)id);
        const Entry *entry = g_hash_table_lookup(file->entries, type->name);
        bool has_habitat = habitats_apply && type->habitat.layer != LAYER_NONE;
        if (has_habitat && !entry->is_prototype)
            g_array_append_vals(file->loaded->expected_types, &(TypeId){(TypeId)id}, 1);
        if (entry->is_prototype || has_habitat)
            continue;
        if (++notes > MAX_NOTES) {
            input_note(file->loaded, "%s adds more such types", file->path);
            return;
        }
        g_autofree char *hint = suggest(types, file->first_new, type->name);
        input_note(file->loaded,
                   "%s: the world has no type '%s' to change, so this is a new type, and no "
                   "habitat places it%s",
                   file->path, type->name, hint);
    }
}

void type_file_note_unplaced(LoadedWorld *loaded) {
    g_autofree bool *used =
        loaded->expected_types->len > 0 ? world_used_types(loaded->world) : NULL;
    for (guint i = 0, notes = 0; i < loaded->expected_types->len && notes < MAX_NOTES; i++) {
        TypeId id = g_array_index(loaded->expected_types, TypeId, i);
        notes += !used[id];
        if (!used[id])
            input_note(
                loaded,
                "the new type '%s' appears nowhere, because its habitat got no place in this world",
                types_get(&loaded->world->flyweights.types, id)->name);
    }
}

bool type_file_apply(LoadedWorld *loaded, const cJSON *root, const char *path, GError **error) {
    const cJSON *format = json_get(root, "format"), *list = json_get(root, "types");
    if (format && cJSON_GetNumberValue(format) != TYPE_FILE_FORMAT)
        return fail(error, BAD_INPUT, "this release reads only \"format\": %d, without quotes",
                    TYPE_FILE_FORMAT);
    if (!cJSON_IsArray(list))
        return fail(error, BAD_INPUT, "this is not a terrain-types file: it has no \"types\" list");
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    const TypeFile file = {loaded, path, by_name, types_count(&loaded->world->flyweights.types)};
    g_autofree Entry *entries = g_try_new(Entry, cJSON_GetArraySize(list) + 1);
    if (!check_memory(entries, error))
        return false;
    int count = 0;
    for (const cJSON *node = list->child; node; node = node->next, count++) {
        entries[count] = (Entry){node, json_text(node, "name", ""), count + 1, false, WAITING};
        if (!reserve(&file, &entries[count], error))
            return false;
    }
    for (int i = 0; i < count; i++)
        if (!define_chain(&file, &entries[i], error))
            return false;
    if (!g_str_has_prefix(path, BUILTIN))
        note_unused_types(&file);
    for (const cJSON *key = root->child; key; key = key->next)
        if (key != format && key != list)
            input_note(loaded, "%s: the key '%s' is ignored", path, key->string);
    return true;
}

bool type_file_load(LoadedWorld *loaded, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = input_read(loaded, path, TYPE_FILE_MAX_BYTES, error);
    g_autoptr(cJSON) root = bytes ? json_parse(bytes, path, error) : NULL;
    return root && (type_file_apply(loaded, root, path, error) || fail_at(error, "%s: ", path));
}
