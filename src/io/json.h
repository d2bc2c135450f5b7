// Reads a JSON file through cJSON, with syntax errors placed by line and column.
#pragma once

#include "base/error.h"

#include <cJSON.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

cJSON *json_read(const char *path, size_t limit, GError **error);
