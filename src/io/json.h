// Parses JSON with cJSON. A syntax error gives its line and column.
#pragma once

#include "base/error.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

// `bytes` must come from files_read. `path` is used only in messages.
cJSON *json_parse(GBytes *bytes, const char *path, GError **error);

// Returns NULL if there is no such member.
static inline const cJSON *json_get(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

// Returns the first item of the list named `key`, or NULL.
static inline const cJSON *json_first(const cJSON *object, const char *key) {
    const cJSON *list = json_get(object, key);
    return cJSON_IsArray(list) ? list->child : NULL;
}

static inline const char *json_text(const cJSON *object, const char *key, const char *fallback) {
    const char *text = cJSON_GetStringValue(json_get(object, key));
    return text ? text : fallback;
}
