#include "io/json.h"

cJSON *json_parse(GBytes *bytes, const char *path, GError **error) {
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size), *stop = text;
    if (!g_utf8_validate_len(text, size, NULL))
        return fail_null(error, BAD_INPUT, "%s: this is not UTF-8 text; save it as UTF-8", path);
    cJSON *root = cJSON_ParseWithLengthOpts(text, size + 1, &stop, true);
    if (root)
        return root;
    int line = 1;
    const char *line_start = text;
    for (const char *at = text; at < stop; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    return fail_null(error, BAD_INPUT, "%s:%d:%ld: %s", path, line,
                     g_utf8_pointer_to_offset(line_start, stop) + 1,
                     stop >= text + size ? "the JSON is cut off, or ends wrongly"
                                         : "this is not valid JSON");
}
