// Looks at the text of a mesh file before Assimp does. It mends what Assimp would misread, and it
// notes the features that will not be drawn.
#include "io/input.h"
#include "io/json.h"
#include "io/mesh/assimp.h"

typedef struct {
    const char *key, *name;
    const char *harmless; // a value with which the feature has no effect, or NULL
} Feature;

static const Feature obj_features[] = {
    {"curv", "curves", NULL},         {"surf", "curved surfaces", NULL},
    {"d", "transparency", "1"},       {"Tr", "transparency", "0"},
    {"Ke", "emission", "0"},          {"Ks", "specular highlights", "0"},
    {"Pm", "the look of metal", "0"}, {0},
};

static const Feature gltf_features[] = {
    {"animations", "animations", "[]"},
    {"skins", "skinning", "[]"},
    {"targets", "morph targets", "[]"},
    {"cameras", "cameras", "[]"},
    {"alphaMode", "transparency", "\"OPAQUE\" \"MASK\""},
    {"alphaCutoff", "alpha cutoffs", "0.5"},
    {"emissiveFactor", "emission", "[0,0,0]"},
    {"metallicFactor", "the look of metal", "0"},
    {"texCoord", "further sets of texture coordinates", "0"},
    {"wrapS", "texture wrap modes", "10497"}, // GL_REPEAT
    {"wrapT", "texture wrap modes", "10497"},
    {0},
};

static const Feature *find_feature(const Feature *features, const char *key) {
    while (features->key && g_strcmp0(features->key, key) != 0)
        features++;
    return features->key ? features : NULL;
}

// NOLINTNEXTLINE(misc-no-recursion): cJSON limits the depth to 1,000
static void note_json_features(LoadedWorld *loaded, const cJSON *parent) {
    for (const cJSON *node = parent->child; node; node = node->next) {
        const Feature *feature = find_feature(gltf_features, node->string);
        g_autofree char *value = feature ? cJSON_PrintUnformatted(node) : NULL;
        if (value)
            input_left_out(loaded, !strstr(feature->harmless, value), feature->name);
        else if (g_strcmp0(node->string, "extras") != 0)
            note_json_features(loaded, node);
    }
}

void assimp_note_gltf_features(MeshSource *source, GBytes *bytes) {
    enum { GLB_HEADER_BYTES = 20 }; // the JSON follows, and cJSON stops where the JSON ends
    size_t size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    size_t start = size > GLB_HEADER_BYTES && g_str_has_prefix(text, "glTF") ? GLB_HEADER_BYTES : 0;
    g_autoptr(cJSON) root = cJSON_ParseWithLength(text + start, size - start);
    if (!root)
        return;
    note_json_features(source->loaded, root);
    input_left_out(source->loaded, cJSON_GetArraySize(json_get(root, "scenes")) > 1,
                   "other scenes");
    for (const cJSON *name = json_first(root, "extensionsUsed"); name; name = name->next)
        if (cJSON_IsString(name) && strcmp(name->valuestring, "KHR_draco_mesh_compression") != 0)
            input_note(source->loaded,
                       "the extension %s is not fully supported, so the mesh may look wrong",
                       name->valuestring);
}

// Each line of an .obj or .mtl file is a statement: a keyword, and then its arguments.
static void append_statement(GString *out, const char *keyword, const char *arguments) {
    bool names_file = g_str_has_prefix(keyword, "map_") || strcmp(keyword, "mtllib") == 0;
    bool has_numbers = keyword[0] == 'v' || keyword[0] == 'K';
    g_string_append_c(g_string_append(out, keyword), ' ');
    for (const char *at = arguments; *at; at++) {
        // Assimp does not take ".5" for a number, and would drop the vertex.
        if (has_numbers && *at == '.' && g_ascii_isspace(out->str[out->len - 1]))
            g_string_append_c(out, '0');
        if (!names_file || *at != '"')
            g_string_append_c(out, *at);
    }
    g_string_append_c(out, '\n');
}

static void note_statement(LoadedWorld *loaded, const char *keyword, const char *arguments) {
    const Feature *feature = find_feature(obj_features, keyword);
    bool has_effect = feature && !feature->harmless;
    for (char *end; feature && !has_effect && *arguments; arguments = end) {
        double value = g_ascii_strtod(arguments, &end);
        has_effect = end == arguments || value != g_ascii_strtod(feature->harmless, NULL);
    }
    if (has_effect)
        input_left_out(loaded, true, feature->name);
    input_left_out(loaded, strcmp(keyword, "map_Kd") == 0 && *arguments == '-', "texture options");
}

// Assimp reads the .obj file first, and then its .mtl files.
static void track_material(MeshSource *source, const char *keyword, const char *name) {
    if (strcmp(keyword, "usemtl") == 0)
        g_hash_table_add(source->undefined_materials, g_strdup(name));
    else if (strcmp(keyword, "newmtl") == 0)
        g_hash_table_remove(source->undefined_materials, name);
}

// A backslash at the end of a line joins the next line to it.
static void join_continued_lines(char *text) {
    for (char *at = text; (at = strchr(at, '\\')); at++)
        if (at[1] == '\n' || at[1] == '\r')
            memset(at, ' ', at[1] == '\r' && at[2] == '\n' ? 3 : 2);
}

GBytes *assimp_rewrite_text(MeshSource *source, const char *path, GBytes *bytes, GError **error) {
    bool is_mtl = strcmp(path, source->path) != 0, has_material = false;
    g_autofree char *text = g_try_malloc(g_bytes_get_size(bytes) + 1);
    if (!check_memory(text, error))
        return NULL;
    g_stpcpy(text, files_skip_bom(g_bytes_get_data(bytes, NULL)));
    join_continued_lines(text);
    if (is_mtl)
        source->mtl_path = g_strdup(path);
    GString *out = g_string_new("# Assimp refuses a very short file.\n");
    for (char *line = text, *next; *line; line = next) {
        next = line + strcspn(line, "\r\n");
        if (*next)
            *next++ = '\0';
        char *keyword = g_strstrip(line), *arguments = keyword + strcspn(keyword, " \t");
        if (*arguments)
            *arguments++ = '\0';
        if (strcmp(keyword, is_mtl ? "newmtl" : "usemtl") == 0 && !has_material) {
            has_material = true;
            // The first material must not spread to the faces before it.
            g_string_append(out, is_mtl ? "" : "o faces_with_materials\n");
        }
        // Assimp compares the name of each object and group with all the earlier names, which takes
        // quadratic time. The scene becomes one mesh, so these names are not needed.
        if (!*keyword || *keyword == '#' || !strcmp(keyword, "o") || !strcmp(keyword, "g"))
            continue;
        if (is_mtl && !has_material) { // Assimp would crash
            input_note(source->loaded, "%s: the lines before the first newmtl are ignored", path);
            continue;
        }
        note_statement(source->loaded, keyword, g_strchug(arguments));
        track_material(source, keyword, arguments);
        append_statement(out, keyword, arguments);
    }
    return g_string_free_to_bytes(out);
}
