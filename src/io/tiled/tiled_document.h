// Reads Tiled's maps, tilesets and templates into a JSON tree. XML is converted to the same tree
// as Tiled's own JSON, so the rest of the loader handles only one format.
#pragma once

#include "io/json.h"
#include "io/loaded_world.h"

enum { TILED_MAX_BYTES = 256 << 20, TILED_MAX_DEPTH = 100 };

// These return NULL on failure. The root's "type" says which kind of file it was.
cJSON *tiled_read(LoadedWorld *loaded, const char *path, GError **error);
cJSON *tiled_parse(GBytes *bytes, const char *path, GError **error);

// XML has only text, so these functions accept text, numbers and booleans. They return `fallback`
// for any other value, and they clamp a number that is too large for any map.
double tiled_number(const cJSON *object, const char *key, double fallback);
int tiled_whole(const cJSON *object, const char *key, int fallback);

// Reads #RRGGBB or #AARRGGBB; the # may be left out.
Colour tiled_colour(const cJSON *object, const char *key, Colour fallback);

// Adds a note if the map, layer, tileset, tile or object has custom properties.
void tiled_note_properties(LoadedWorld *loaded, const cJSON *object);
