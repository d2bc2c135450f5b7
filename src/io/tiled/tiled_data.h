// Decodes the tile ids of a layer or a chunk, in any of Tiled's encodings.
#pragma once

#include "io/json.h"

#include <stdint.h>

// `layer` gives the encoding. `data` must hold exactly `count` ids. No more than that number is
// decompressed, so a small file cannot fill the memory.
bool tiled_data_decode(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                       GError **error);
