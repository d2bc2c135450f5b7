// Tiled's maps, tilesets and templates as one kind of tree. JSON is taken as it is, and XML is
// rebuilt in the same shape, so that everything after this is written once.
#pragma once

#include "io/json.h"
#include "world/world.h"

enum { TILED_MAX_BYTES = 256 << 20, TILED_MAX_DEPTH = 100 };

// NULL on failure. The root's "type" says what it is.
cJSON *tiled_read(World *world, const char *path, GError **error);
cJSON *tiled_parse(GBytes *bytes, const char *path, GError **error);

// XML has only text, so these take text, numbers and booleans alike. Anything else, and any size
// that no map could have, is `otherwise`.
double tiled_number(const cJSON *object, const char *key, double otherwise);
int tiled_whole(const cJSON *object, const char *key, int otherwise);

// From #RRGGBB or #AARRGGBB; the # may be left out.
Colour tiled_colour(const cJSON *object, const char *key, Colour otherwise);
