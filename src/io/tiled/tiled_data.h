// The tile ids of a layer or a chunk, in any of Tiled's encodings.
#pragma once

#include "io/json.h"

#include <stdint.h>

// Decodes `data` as `layer` says. It must hold exactly `count` ids, and no more than that is ever
// decompressed.
bool tiled_data_decode(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                       GError **error);
