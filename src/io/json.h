// JSON through cJSON, with syntax errors placed by line and column.
#pragma once

#include "base/error.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

// `bytes` come from files_read, and `path` is for messages.
cJSON *json_parse(GBytes *bytes, const char *path, GError **error);

// NULL if there is no such member.
static inline const cJSON *json_get(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

// The first item of a list, or NULL.
static inline const cJSON *json_first(const cJSON *object, const char *key) {
    const cJSON *list = json_get(object, key);
    return cJSON_IsArray(list) ? list->child : NULL;
}

static inline const char *json_text(const cJSON *object, const char *key, const char *otherwise) {
    const char *text = cJSON_GetStringValue(json_get(object, key));
    return text ? text : otherwise;
}
