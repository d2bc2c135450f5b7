#include "io/type_keys.h"

#include "io/image.h"
#include "io/input.h"
#include "io/mesh/mesh_file.h"

#include <stdlib.h>

// The type that is being read, with its material.
typedef struct {
    LoadedWorld *loaded;
    const char *path;
    TerrainType type;
    Material material;
} TypeReader;

typedef struct {
    const char *name;
    bool (*read)(TypeReader *reader, const cJSON *value, void *field, GError **error);
    size_t offset; // of the field in a TypeReader that receives the value
} Key;

static bool read_keys(TypeReader *reader, const cJSON *object, const Key *keys, GError **error) {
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
        if (json_get(object, key->name) != value)
            input_note(reader->loaded,
                       "%s: type '%s' has the key '%s' twice, so the last value is used",
                       reader->path, reader->type.name, key->name);
        if (key->read && !key->read(reader, value, (char *)reader + key->offset, error))
            return fail_at(error, "%s: ", key->name);
    }
    return true;
}

static const char *text_of(const cJSON *value, GError **error) {
    if (cJSON_IsString(value) && *value->valuestring)
        return value->valuestring;
    return fail_null(error, BAD_INPUT, "expected some text in quotes");
}

static bool read_flag(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *flag,
                      GError **error) {
    *(bool *)flag = cJSON_IsTrue(value);
    return cJSON_IsBool(value) || fail(error, BAD_INPUT, "expected true or false");
}

static bool read_cost(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *cost,
                      GError **error) {
    if (!cJSON_IsNumber(value) || value->valuedouble <= 0 || value->valuedouble > 1e6)
        return fail(error, BAD_INPUT, "expected a number above 0, up to a million");
    *(float *)cost = (float)value->valuedouble;
    return true;
}

static bool read_range(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *range,
                       GError **error) {
    double min = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 0));
    double max = cJSON_GetNumberValue(cJSON_GetArrayItem(value, 1));
    if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2 || !(min <= max))
        return fail(error, BAD_INPUT, "expected [minimum, maximum]");
    *(Range *)range = (Range){(float)min, (float)max};
    return true;
}

static bool read_colour(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *colour,
                        GError **error) {
    const char *text = cJSON_GetStringValue(value);
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return fail(error, BAD_INPUT, "expected a colour such as \"#6fae45\"");
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    *(Colour *)colour = (Colour){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return true;
}

static bool read_texture(TypeReader *reader, const cJSON *value, void *texture, GError **error) {
    const char *name = text_of(value, error);
    g_autofree char *path = name ? input_find(reader->loaded, reader->path, name) : NULL;
    return path && image_share_texture(reader->loaded, path, texture, error);
}

static bool read_mesh(TypeReader *reader, const cJSON *value, void *mesh, GError **error) {
    const char *name = text_of(value, error);
    if (!name)
        return false;
    g_autofree char *path = files_has_extension(name, MESH_EXTENSIONS)
                                ? input_find(reader->loaded, reader->path, name)
                                : g_strdup(name);
    return mesh_file_share(reader->loaded, path, mesh, error);
}

static bool read_fraction(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *fraction,
                          GError **error) {
    if (!cJSON_IsNumber(value) || value->valuedouble < 0 || value->valuedouble > 1)
        return fail(error, BAD_INPUT, "expected a number from 0 to 1");
    *(float *)fraction = (float)value->valuedouble;
    return true;
}

static bool read_scale(TypeReader *reader, const cJSON *value, void *field, GError **error) {
    Range *scale = field;
    *scale = (Range){(float)value->valuedouble, (float)value->valuedouble};
    if (!cJSON_IsNumber(value) && !read_range(reader, value, scale, error))
        return false;
    return (scale->min >= 0.001f && scale->max <= 1000) ||
           fail(error, BAD_INPUT, "expected sizes from 0.001 to 1,000");
}

static bool read_layer(G_GNUC_UNUSED TypeReader *reader, const cJSON *value, void *layer,
                       GError **error) {
    for (Layer each = 0; each < LAYERS; each++)
        if (g_strcmp0(cJSON_GetStringValue(value), layer_names[each]) == 0) {
            *(Layer *)layer = each;
            return true;
        }
    g_autofree char *known = g_strjoinv(", ", (char **)layer_names);
    return fail(error, BAD_INPUT, "expected one of %s", known);
}

static bool read_habitat(TypeReader *reader, const cJSON *value, G_GNUC_UNUSED void *field,
                         GError **error) {
    static const Key keys[] = {
        {"layer", read_layer, offsetof(TypeReader, type.habitat.layer)},
        {"height", read_range, offsetof(TypeReader, type.habitat.height)},
        {"slope", read_range, offsetof(TypeReader, type.habitat.slope)},
        {"patch", read_range, offsetof(TypeReader, type.habitat.patch)},
        {"density", read_fraction, offsetof(TypeReader, type.habitat.density)},
        {0},
    };
    if (reader->type.habitat.layer == LAYER_NONE)
        reader->type.habitat.layer = LAYER_SURFACE;
    return read_keys(reader, value, keys, error);
}

bool type_keys_apply(LoadedWorld *loaded, const char *path, const cJSON *entry, TerrainType *type,
                     GError **error) {
    static const Key keys[] = {
        {"name", NULL, 0},
        {"prototype", NULL, 0},
        {"mesh", read_mesh, offsetof(TypeReader, type.mesh)},
        {"colour", read_colour, offsetof(TypeReader, material.colour)},
        {"texture", read_texture, offsetof(TypeReader, material.texture)},
        {"solid", read_flag, offsetof(TypeReader, type.solid)},
        {"liquid", read_flag, offsetof(TypeReader, type.liquid)},
        {"movement_cost", read_cost, offsetof(TypeReader, type.movement_cost)},
        {"habitat", read_habitat, 0},
        {"scale", read_scale, offsetof(TypeReader, type.scale)},
        {"variety", read_fraction, offsetof(TypeReader, type.variety)},
        {0},
    };
    Materials *materials = &loaded->world->flyweights.materials;
    TypeReader reader = {loaded, path, *type, *materials_get(materials, type->material)};
    if (!read_keys(&reader, entry, keys, error))
        return false;
    *type = reader.type;
    bool fills_cells = type->habitat.layer != LAYER_NONE && type->habitat.layer < LAYER_PROP;
    if (fills_cells && (json_get(entry, "scale") || json_get(entry, "variety") ||
                        json_get(json_get(entry, "habitat"), "density")))
        input_note(loaded,
                   "%s: type '%s' fills cells, but scale, variety and density apply only to props",
                   path, type->name);
    return materials_find_or_add(materials, reader.material.colour, reader.material.texture,
                                 &type->material, error);
}
