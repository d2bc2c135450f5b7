#include "io/type_file.h"

#include "io/image.h"
#include "io/json.h"

#include <stdlib.h>
#include <string.h>

enum { TYPE_FILE_FORMAT = 1, TYPE_FILE_MAX_BYTES = 16 << 20 };

static const char *const layer_names[LAYERS + 1] = {
    "none", "surface", "soil", "rock", "water", "trunk", "round_crown", "pointed_crown", NULL};

// One type while its keys are read.
typedef struct {
    Flyweights *flyweights;
    const char *path;
    TerrainType type;
    Material material;
} Draft;

typedef struct {
    const char *name;
    bool (*read)(Draft *draft, const cJSON *value, void *field, GError **error);
    size_t offset; // of the field, in a Draft
} Key;

static bool read_keys(Draft *draft, const cJSON *object, const Key *keys, GError **error) {
    if (!cJSON_IsObject(object))
        return fail(error, BAD_INPUT, "expected an object in { }");
    for (const cJSON *value = object->child; value; value = value->next) {
        const Key *key = keys;
        while (key->name && strcmp(key->name, value->string) != 0)
            key++;
        if (!key->name) {
            g_autoptr(GString) known = g_string_new(keys->name);
            for (key = keys + 1; key->name; key++)
                g_string_append_printf(known, ", %s", key->name);
            return fail(error, BAD_INPUT, "unknown key '%s' (the keys are %s)", value->string,
                        known->str);
        }
        if (key->read && !key->read(draft, value, (char *)draft + key->offset, error)) {
            g_prefix_error(error, "%s: ", key->name);
            return false;
        }
    }
    return true;
}

static const char *text_of(const cJSON *value, GError **error) {
    if (cJSON_IsString(value) && *value->valuestring)
        return value->valuestring;
    error_set(error, BAD_INPUT, "expected some text in quotes");
    return NULL;
}

static bool read_flag(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *flag, GError **error) {
    *(bool *)flag = cJSON_IsTrue(value);
    return cJSON_IsBool(value) || fail(error, BAD_INPUT, "expected true or false");
}

static bool read_cost(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *cost, GError **error) {
    if (!cJSON_IsNumber(value) || value->valuedouble <= 0 || value->valuedouble > 1e6)
        return fail(error, BAD_INPUT, "expected a number above 0, up to a million");
    *(float *)cost = (float)value->valuedouble;
    return true;
}

static bool read_range(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *range,
                       GError **error) {
    double least = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 0));
    double most = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 1));
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2 || !(least <= most))
        return fail(error, BAD_INPUT, "expected [least, most]");
    *(Range *)range = (Range){(float)least, (float)most};
    return true;
}

static bool read_colour(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *colour,
                        GError **error) {
    const char *text = cJSON_GetStringValue(value);
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return fail(error, BAD_INPUT, "expected a colour such as \"#6fae45\"");
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    *(Colour *)colour = (Colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return true;
}

static bool read_texture(Draft *draft, const cJSON *value, void *texture, GError **error) {
    const char *name = text_of(value, error);
    g_autofree char *path = name ? files_beside(draft->path, name) : NULL;
    return path && image_share_texture(&draft->flyweights->textures, path, texture, error);
}

static bool read_mesh(Draft *draft, const cJSON *value, void *mesh, GError **error) {
    const char *name = text_of(value, error);
    return name &&
           (registry_find(&draft->flyweights->meshes.registry, name, &((MeshId *)mesh)->index) ||
            fail(error, BAD_INPUT, "unknown mesh '%s'", name));
}

static bool read_layer(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *layer,
                       GError **error) {
    for (Layer each = 0; each < LAYERS; each++)
        if (g_strcmp0(cJSON_GetStringValue(value), layer_names[each]) == 0) {
            *(Layer *)layer = each;
            return true;
        }
    g_autofree char *known = g_strjoinv(", ", (char **)layer_names);
    return fail(error, BAD_INPUT, "expected one of %s", known);
}

static bool read_habitat(Draft *draft, const cJSON *value, G_GNUC_UNUSED void *field,
                         GError **error) {
    static const Key keys[] = {
        {"layer", read_layer, offsetof(Draft, type.habitat.layer)},
        {"height", read_range, offsetof(Draft, type.habitat.height)},
        {"slope", read_range, offsetof(Draft, type.habitat.slope)},
        {"patch", read_range, offsetof(Draft, type.habitat.patch)},
        {0},
    };
    draft->type.habitat.layer = LAYER_SURFACE;
    return read_keys(draft, value, keys, error);
}

static bool load_type(Flyweights *flyweights, const char *path, const cJSON *entry,
                      const char *name, GError **error) {
    static const Key keys[] = {
        {"name", NULL, 0},
        {"mesh", read_mesh, offsetof(Draft, type.mesh)},
        {"colour", read_colour, offsetof(Draft, material.colour)},
        {"texture", read_texture, offsetof(Draft, material.texture)},
        {"solid", read_flag, offsetof(Draft, type.solid)},
        {"liquid", read_flag, offsetof(Draft, type.liquid)},
        {"movement_cost", read_cost, offsetof(Draft, type.movement_cost)},
        {"habitat", read_habitat, 0},
        {0},
    };
    const Range any = {-INFINITY, INFINITY};
    Draft draft = {
        .flyweights = flyweights,
        .path = path,
        .type = {.name = name,
                 .solid = true,
                 .movement_cost = 1,
                 .habitat = {LAYER_NONE, any, any, any}},
        .material = {.colour = WHITE},
    };
    TypeId id;
    return read_keys(&draft, entry, keys, error) &&
           materials_share(&flyweights->materials, draft.material.colour, draft.material.texture,
                           &draft.type.material, error) &&
           types_define(&flyweights->types, &draft.type, &id, error);
}

bool type_file_load(Flyweights *flyweights, const char *path, GError **error) {
    g_autoptr(cJSON) root = json_read(path, TYPE_FILE_MAX_BYTES, error);
    if (!root)
        return false;
    const cJSON *format = cJSON_GetObjectItemCaseSensitive(root, "format");
    const cJSON *types = cJSON_GetObjectItemCaseSensitive(root, "types");
    if (format && cJSON_GetNumberValue(format) != TYPE_FILE_FORMAT)
        return fail(error, BAD_INPUT, "%s: this release reads only \"format\": %d", path,
                    TYPE_FILE_FORMAT);
    if (!cJSON_IsArray(types))
        return fail(error, BAD_INPUT, "%s: not a terrain-types file: it has no \"types\" list",
                    path);
    int number = 1;
    for (const cJSON *entry = types->child; entry; entry = entry->next, number++) {
        const char *name = text_of(cJSON_GetObjectItemCaseSensitive(entry, "name"), NULL);
        if (!name)
            return fail(error, BAD_INPUT, "%s: type %d has no \"name\"", path, number);
        if (!load_type(flyweights, path, entry, name, error)) {
            g_prefix_error(error, "%s: type %d ('%s'): ", path, number, name);
            return false;
        }
    }
    return true;
}
