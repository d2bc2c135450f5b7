#include "io/tiled/tiled_document.h"

#include "io/input.h"

#include <expat.h>

// How an XML element is put into the JSON tree.
typedef enum {
    LISTED,  // the element becomes an item in its parent's list `key`
    MEMBER,  // the element becomes its parent's member `key`
    MERGED,  // the element's attributes are added to its parent
    IMAGE,   // two attributes are added to the parent, under the names that Tiled's JSON uses
    ONE_GID, // the tile id is appended to the parent's text, which is then read as CSV
} Treatment;

typedef struct {
    const char *parents, *element; // each possible parent has a space on both sides
    Treatment treatment;
    const char *key, *type;
} Rule;

// Any other element is ignored, together with its contents.
static const Rule rules[] = {
    {" map ", "tileset", LISTED, "tilesets", NULL},
    {" map group ", "layer", LISTED, "layers", "tilelayer"},
    {" map group ", "objectgroup", LISTED, "layers", "objectgroup"},
    {" map group ", "imagelayer", LISTED, "layers", "imagelayer"},
    {" map group ", "group", LISTED, "layers", "group"},
    {" layer ", "data", MERGED, NULL, NULL},
    {" data ", "chunk", LISTED, "chunks", NULL},
    {" data chunk ", "tile", ONE_GID, NULL, NULL},
    {" objectgroup ", "object", LISTED, "objects", NULL},
    {" tileset ", "tile", LISTED, "tiles", NULL},
    {" tileset ", "tileoffset", MEMBER, "tileoffset", NULL},
    {" tileset tile ", "image", IMAGE, NULL, NULL},
    {" tile ", "animation", MERGED, NULL, NULL},
    {" animation ", "frame", LISTED, "animation", NULL},
    {" tile ", "objectgroup", MEMBER, "objectgroup", NULL},
    {" map group layer objectgroup object tileset tile ", "properties", MEMBER, "properties", NULL},
    {" template ", "tileset", MEMBER, "tileset", NULL},
    {" template ", "object", MEMBER, "object", NULL},
};

typedef struct {
    char name[16]; // with a space on both sides
    cJSON *node;
} OpenElement;

typedef struct {
    XML_Parser parser;
    cJSON *root;
    OpenElement open[TILED_MAX_DEPTH + 4];
    int depth, ignored_depth;
    Vector text; // of the <data> or <chunk> that is open
    const char *problem;
} XmlReader;

static void stop_parsing(XmlReader *reader, const char *problem) {
    reader->problem = problem;
    XML_StopParser(reader->parser, false);
}

static bool holds_text(const XmlReader *reader) {
    const char *name = reader->depth > 0 ? reader->open[reader->depth - 1].name : "";
    return !reader->ignored_depth && (strcmp(name, " data ") == 0 || strcmp(name, " chunk ") == 0);
}

static void on_text(void *context, const char *text, int length) {
    XmlReader *reader = context;
    size_t count = reader->text.count;
    if (!holds_text(reader) || length == 0)
        return;
    if (vector_resize(&reader->text, count + length))
        memcpy((char *)reader->text.items + count, text, length);
    else
        stop_parsing(reader, "out of memory");
}

static const char *attribute(const char **attributes, const char *name, const char *fallback) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return fallback;
}

static const Rule *rule_for(const OpenElement *parent, const char *element) {
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++)
        if (strcmp(rule->element, element) == 0 && strstr(rule->parents, parent->name))
            return rule;
    return NULL;
}

// Returns the node that receives the element's attributes and children, or NULL to ignore them.
static cJSON *add_node(XmlReader *reader, const char *element, const char **attributes) {
    const OpenElement *parent = &reader->open[reader->depth - 1];
    const Rule *rule = rule_for(parent, element);
    if (!rule)
        return NULL;
    if (rule->treatment == ONE_GID) {
        const char *gid = attribute(attributes, "gid", "0");
        on_text(reader, gid, (int)strlen(gid));
        on_text(reader, ",", 1);
        return NULL;
    }
    if (rule->treatment == IMAGE) {
        cJSON_AddStringToObject(parent->node, "image", attribute(attributes, "source", ""));
        cJSON_AddStringToObject(parent->node, "transparentcolor",
                                attribute(attributes, "trans", ""));
        return NULL;
    }
    if (rule->treatment != LISTED)
        return rule->treatment == MERGED ? parent->node
                                         : cJSON_AddObjectToObject(parent->node, rule->key);
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent->node, rule->key),
          *node = cJSON_CreateObject();
    if (!cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(parent->node, rule->key),
                              node)) {
        cJSON_Delete(node);
        stop_parsing(reader, "out of memory");
        return NULL;
    }
    if (rule->type)
        cJSON_AddStringToObject(node, "type", rule->type);
    return node;
}

static void on_start(void *context, const char *element, const char **attributes) {
    XmlReader *reader = context;
    cJSON *node = NULL;
    if (reader->depth == 0) {
        node = reader->root;
        cJSON_AddStringToObject(node, "type", element);
    } else if (reader->depth + reader->ignored_depth >= (int)G_N_ELEMENTS(reader->open)) {
        stop_parsing(reader, "elements are nested past the limit of 100");
    } else if (!reader->ignored_depth) {
        node = add_node(reader, element, attributes);
    }
    if (!node) {
        reader->ignored_depth++;
        return;
    }
    for (; *attributes; attributes += 2)
        cJSON_AddStringToObject(node, attributes[0], attributes[1]);
    OpenElement *open = &reader->open[reader->depth++];
    open->node = node;
    g_snprintf(open->name, sizeof open->name, " %s ", element);
    reader->text.count = 0;
}

static void on_end(void *context, G_GNUC_UNUSED const char *element) {
    XmlReader *reader = context;
    if (reader->ignored_depth) {
        reader->ignored_depth--;
        return;
    }
    if (holds_text(reader)) {
        on_text(reader, "", 1);
        if (!reader->problem && !cJSON_AddStringToObject(reader->open[reader->depth - 1].node,
                                                         "data", reader->text.items))
            stop_parsing(reader, "out of memory");
        reader->text.count = 0;
    }
    reader->depth--;
}

static cJSON *parse_xml(GBytes *bytes, const char *path, GError **error) {
    XmlReader reader = {.parser = XML_ParserCreate(NULL),
                        .root = cJSON_CreateObject(),
                        .text = VECTOR_OF(char, NULL)};
    if (check_memory(reader.parser && reader.root, error)) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, on_start, on_end);
        XML_SetCharacterDataHandler(reader.parser, on_text);
    }
    bool ok =
        reader.parser && reader.root &&
        (XML_Parse(reader.parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                   true) == XML_STATUS_OK ||
         fail(error, BAD_INPUT, "%s:%lu: the XML is cut off or damaged: %s", path,
              (unsigned long)XML_GetCurrentLineNumber(reader.parser),
              reader.problem ? reader.problem : XML_ErrorString(XML_GetErrorCode(reader.parser))));
    XML_ParserFree(reader.parser);
    vector_free(&reader.text);
    if (!ok)
        g_clear_pointer(&reader.root, cJSON_Delete);
    return reader.root;
}

cJSON *tiled_parse(GBytes *bytes, const char *path, GError **error) {
    bool json = files_has_extension(path, ".json .tmj .tsj .tj");
    return json ? json_parse(bytes, path, error) : parse_xml(bytes, path, error);
}

// Returns NAN if the value is not a number. `is_clean` becomes false if text follows the number.
static double number_of(const cJSON *value, bool *is_clean) {
    if (!cJSON_IsString(value))
        return cJSON_IsBool(value) ? cJSON_IsTrue(value) : cJSON_GetNumberValue(value);
    char *end = NULL;
    double number = g_ascii_strtod(value->valuestring, &end);
    *is_clean = end[strspn(end, " ")] == '\0';
    return end == value->valuestring ? NAN : number;
}

// NOLINTNEXTLINE(misc-no-recursion): both parsers limit the depth
static void note_bad_numbers(LoadedWorld *loaded, const char *path, const cJSON *parent) {
    static const char *const keys[] = {
        "x",       "y",   "width",    "height",    "offsetx",    "offsety", "opacity", "rotation",
        "visible", "gid", "firstgid", "tilewidth", "tileheight", "margin",  "spacing", NULL};
    for (const cJSON *value = parent->child; value; value = value->next) {
        bool is_clean = true;
        if (value->string && g_strv_contains(keys, value->string) &&
            (isnan(number_of(value, &is_clean)) || !is_clean))
            input_note(loaded,
                       "%s: a value of '%s' is not a number such as 2 or 0.5, so it may be misread",
                       path, value->string);
        if (g_strcmp0(value->string, "properties") != 0)
            note_bad_numbers(loaded, path, value);
    }
}

cJSON *tiled_read(LoadedWorld *loaded, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = input_read(loaded, path, TILED_MAX_BYTES, error);
    cJSON *root = bytes ? tiled_parse(bytes, path, error) : NULL;
    if (root)
        note_bad_numbers(loaded, path, root);
    return root;
}

double tiled_number(const cJSON *object, const char *key, double fallback) {
    double number = number_of(json_get(object, key), &(bool){0});
    return isnan(number) ? fallback : CLAMP(number, -1e10, 1e10);
}

int tiled_whole(const cJSON *object, const char *key, int fallback) {
    double number = tiled_number(object, key, fallback);
    return (int)CLAMP(number, -1e9, 1e9);
}

Colour tiled_colour(const cJSON *object, const char *key, Colour fallback) {
    const char *text = json_text(object, key, "");
    text += *text == '#';
    guint64 argb = 0;
    if (!g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &argb, NULL))
        return fallback;
    return (Colour){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                    strlen(text) > 6 ? (uint8_t)(argb >> 24) : 255};
}

void tiled_note_properties(LoadedWorld *loaded, const cJSON *object) {
    input_left_out(loaded, json_get(object, "properties"), "custom properties");
}
