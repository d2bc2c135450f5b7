#include "io/type_keys.h"

#include "base/files.h"
#include "io/image.h"
#include "io/mesh/mesh_file.h"

#include <stdlib.h>

// One type while its keys are read.
typedef struct {
    World *world;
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
    double min = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 0));
    double max = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 1));
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2 || !(min <= max))
        return fail(error, BAD_INPUT, "expected [least, most]");
    *(Range *)range = (Range){(float)min, (float)max};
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
    return path && image_share_texture(draft->world, path, texture, error);
}

static bool read_mesh(Draft *draft, const cJSON *value, void *mesh, GError **error) {
    const char *name = text_of(value, error);
    if (!name)
        return false;
    g_autofree char *path = mesh_file_is(name) ? files_beside(draft->path, name) : g_strdup(name);
    return mesh_file_share(draft->world, path, mesh, error);
}

static bool read_share(G_GNUC_UNUSED Draft *draft, const cJSON *value, void *share,
                       GError **error) {
    if (!cJSON_IsNumber(value) || value->valuedouble < 0 || value->valuedouble > 1)
        return fail(error, BAD_INPUT, "expected a number from 0 to 1");
    *(float *)share = (float)value->valuedouble;
    return true;
}

static bool read_scale(Draft *draft, const cJSON *value, void *field, GError **error) {
    Range *scale = field;
    *scale = (Range){(float)value->valuedouble, (float)value->valuedouble};
    if (!cJSON_IsNumber(value) && !read_range(draft, value, scale, error))
        return false;
    return (scale->min >= 0.001f && scale->max <= 1000) ||
           fail(error, BAD_INPUT, "expected sizes from 0.001 to 1,000");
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
        {"density", read_share, offsetof(Draft, type.habitat.density)},
        {0},
    };
    if (draft->type.habitat.layer == LAYER_NONE)
        draft->type.habitat.layer = LAYER_SURFACE;
    return read_keys(draft, value, keys, error);
}

bool type_keys_apply(World *world, const char *path, const cJSON *entry, TerrainType *type,
                     GError **error) {
    static const Key keys[] = {
        {"name", NULL, 0},
        {"prototype", NULL, 0},
        {"mesh", read_mesh, offsetof(Draft, type.mesh)},
        {"colour", read_colour, offsetof(Draft, material.colour)},
        {"texture", read_texture, offsetof(Draft, material.texture)},
        {"solid", read_flag, offsetof(Draft, type.solid)},
        {"liquid", read_flag, offsetof(Draft, type.liquid)},
        {"movement_cost", read_cost, offsetof(Draft, type.movement_cost)},
        {"habitat", read_habitat, 0},
        {"scale", read_scale, offsetof(Draft, type.scale)},
        {"variety", read_share, offsetof(Draft, type.variety)},
        {0},
    };
    Materials *materials = &world->flyweights.materials;
    Draft draft = {world, path, *type, *materials_get(materials, type->material)};
    if (!read_keys(&draft, entry, keys, error))
        return false;
    *type = draft.type;
    return materials_share(materials, draft.material.colour, draft.material.texture,
                           &type->material, error);
}
