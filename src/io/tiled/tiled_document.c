#include "io/tiled/tiled_document.h"

#include "io/input.h"

#include <expat.h>

typedef enum {
    LISTED,  // it becomes an item of its parent's list `key`
    MEMBER,  // it becomes its parent's `key`
    MERGED,  // its attributes become its parent's
    IMAGE,   // two of its attributes become its parent's, under their JSON names
    ONE_GID, // it adds to its parent's text, as if that were CSV
} Treatment;

typedef struct {
    const char *parents, *element; // the parents are each followed by a space
    Treatment treatment;
    const char *key, *type;
} Rule;

// Any other element is ignored, with all that it holds.
static const Rule rules[] = {
    {"map ", "tileset", LISTED, "tilesets", NULL},
    {"map group ", "layer", LISTED, "layers", "tilelayer"},
    {"map group ", "objectgroup", LISTED, "layers", "objectgroup"},
    {"map group ", "imagelayer", LISTED, "layers", "imagelayer"},
    {"map group ", "group", LISTED, "layers", "group"},
    {"layer ", "data", MERGED, NULL, NULL},
    {"data ", "chunk", LISTED, "chunks", NULL},
    {"data chunk ", "tile", ONE_GID, NULL, NULL},
    {"objectgroup ", "object", LISTED, "objects", NULL},
    {"tileset ", "tile", LISTED, "tiles", NULL},
    {"tileset ", "tileoffset", MEMBER, "tileoffset", NULL},
    {"tileset tile ", "image", IMAGE, NULL, NULL},
    {"tile ", "animation", MERGED, NULL, NULL},
    {"animation ", "frame", LISTED, "animation", NULL},
    {"template ", "tileset", MEMBER, "tileset", NULL},
    {"template ", "object", MEMBER, "object", NULL},
};

typedef struct {
    char name[16]; // followed by a space
    cJSON *node;
} Open;

typedef struct {
    XML_Parser parser;
    cJSON *root;
    Open open[TILED_MAX_DEPTH + 4];
    int depth, ignored_depth;
    Vector text; // of the <data> or <chunk> that is open
    const char *problem;
} Rebuild;

static void give_up(Rebuild *rebuild, const char *problem) {
    rebuild->problem = problem;
    XML_StopParser(rebuild->parser, false);
}

static bool holds_text(const Rebuild *rebuild) {
    const char *name = rebuild->depth > 0 ? rebuild->open[rebuild->depth - 1].name : "";
    return !rebuild->ignored_depth && (strcmp(name, "data ") == 0 || strcmp(name, "chunk ") == 0);
}

static void on_text(void *context, const char *text, int length) {
    Rebuild *rebuild = context;
    size_t count = rebuild->text.count;
    if (!holds_text(rebuild) || length == 0)
        return;
    if (vector_resize(&rebuild->text, count + length))
        memcpy((char *)rebuild->text.items + count, text, length);
    else
        give_up(rebuild, "out of memory");
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return otherwise;
}

static const Rule *rule_for(const Open *parent, const char *element) {
    for (const Rule *rule = rules; rule < rules + G_N_ELEMENTS(rules); rule++) {
        const char *found =
            strcmp(rule->element, element) ? NULL : strstr(rule->parents, parent->name);
        if (found && (found == rule->parents || found[-1] == ' '))
            return rule;
    }
    return NULL;
}

// The node that gets the element's attributes and children, or NULL if there is none.
static cJSON *place(Rebuild *rebuild, const char *element, const char **attributes) {
    const Open *parent = &rebuild->open[rebuild->depth - 1];
    const Rule *rule = rule_for(parent, element);
    if (!rule)
        return NULL;
    if (rule->treatment == ONE_GID) {
        const char *gid = attribute(attributes, "gid", "0");
        on_text(rebuild, gid, (int)strlen(gid));
        on_text(rebuild, ",", 1);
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
        give_up(rebuild, "out of memory");
        return NULL;
    }
    if (rule->type)
        cJSON_AddStringToObject(node, "type", rule->type);
    return node;
}

static void on_start(void *context, const char *element, const char **attributes) {
    Rebuild *rebuild = context;
    cJSON *node = NULL;
    if (rebuild->depth == 0) {
        node = rebuild->root;
        cJSON_AddStringToObject(node, "type", element);
    } else if (rebuild->depth + rebuild->ignored_depth >= (int)G_N_ELEMENTS(rebuild->open)) {
        give_up(rebuild, "elements are nested past the limit of 100");
    } else if (!rebuild->ignored_depth) {
        node = place(rebuild, element, attributes);
    }
    if (!node) {
        rebuild->ignored_depth++;
        return;
    }
    for (; *attributes; attributes += 2)
        cJSON_AddStringToObject(node, attributes[0], attributes[1]);
    Open *open = &rebuild->open[rebuild->depth++];
    open->node = node;
    g_snprintf(open->name, sizeof open->name, "%s ", element);
    rebuild->text.count = 0;
}

static void on_end(void *context, G_GNUC_UNUSED const char *element) {
    Rebuild *rebuild = context;
    if (rebuild->ignored_depth) {
        rebuild->ignored_depth--;
        return;
    }
    if (holds_text(rebuild)) {
        on_text(rebuild, "", 1);
        if (!rebuild->problem && !cJSON_AddStringToObject(rebuild->open[rebuild->depth - 1].node,
                                                          "data", rebuild->text.items))
            give_up(rebuild, "out of memory");
        rebuild->text.count = 0;
    }
    rebuild->depth--;
}

static cJSON *parse_xml(GBytes *bytes, const char *path, GError **error) {
    Rebuild rebuild = {.parser = XML_ParserCreate(NULL),
                       .root = cJSON_CreateObject(),
                       .text = VECTOR_OF(char, NULL)};
    if (check_memory(rebuild.parser && rebuild.root, error)) {
        XML_SetUserData(rebuild.parser, &rebuild);
        XML_SetElementHandler(rebuild.parser, on_start, on_end);
        XML_SetCharacterDataHandler(rebuild.parser, on_text);
    }
    bool ok = rebuild.parser && rebuild.root &&
              (XML_Parse(rebuild.parser, g_bytes_get_data(bytes, NULL),
                         (int)g_bytes_get_size(bytes), true) == XML_STATUS_OK ||
               fail(error, BAD_INPUT, "%s:%lu: the XML is cut off or damaged: %s", path,
                    (unsigned long)XML_GetCurrentLineNumber(rebuild.parser),
                    rebuild.problem ? rebuild.problem
                                    : XML_ErrorString(XML_GetErrorCode(rebuild.parser))));
    XML_ParserFree(rebuild.parser);
    vector_free(&rebuild.text);
    if (!ok)
        g_clear_pointer(&rebuild.root, cJSON_Delete);
    return rebuild.root;
}

cJSON *tiled_parse(GBytes *bytes, const char *path, GError **error) {
    bool json = files_has_extension(path, ".json") || files_has_extension(path, ".tmj") ||
                files_has_extension(path, ".tsj") || files_has_extension(path, ".tj");
    return json ? json_parse(bytes, path, error) : parse_xml(bytes, path, error);
}

cJSON *tiled_read(World *world, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = input_read(world, path, TILED_MAX_BYTES, error);
    return bytes ? tiled_parse(bytes, path, error) : NULL;
}

double tiled_number(const cJSON *object, const char *key, double otherwise) {
    const cJSON *value = json_get(object, key);
    double number = cJSON_IsBool(value) ? cJSON_IsTrue(value) : cJSON_GetNumberValue(value);
    if (cJSON_IsString(value)) {
        char *end = NULL;
        number = g_ascii_strtod(value->valuestring, &end);
        number = end == value->valuestring ? NAN : number;
    }
    return isnan(number) ? otherwise : CLAMP(number, -1e10, 1e10);
}

int tiled_whole(const cJSON *object, const char *key, int otherwise) {
    double number = tiled_number(object, key, otherwise);
    return (int)CLAMP(number, -1e9, 1e9);
}

Colour tiled_colour(const cJSON *object, const char *key, Colour otherwise) {
    const char *text = json_text(object, key, "");
    text += *text == '#';
    guint64 argb = 0;
    if (!g_ascii_string_to_unsigned(text, 16, 0, UINT32_MAX, &argb, NULL))
        return otherwise;
    return (Colour){(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                    strlen(text) > 6 ? (uint8_t)(argb >> 24) : 255};
}
