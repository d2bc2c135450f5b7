// What makes a flyweight: one record for each name, found by name once and by a small id after
// that. The registries of meshes, textures, materials and terrain types are each one of these.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { REGISTRY_MAX_RECORDS = 65535 };

typedef struct {
    const char *kind;   // for messages: "meshes"
    GPtrArray *records; // by id; each begins with its name, a `const char *`
    GHashTable *ids;    // by name
    size_t bytes;       // of all the records
} Registry;

void registry_init(Registry *registry, const char *kind);
void registry_clear(Registry *registry);

bool registry_find(const Registry *registry, const char *name, uint16_t *id);

// Adds a zeroed record of `size` bytes under a name that is not yet taken. It lives, and stays
// where it is, until the registry is cleared. NULL when the registry or memory is full.
void *registry_add(Registry *registry, const char *name, size_t size, uint16_t *id, GError **error);

static inline size_t registry_count(const Registry *registry) {
    return registry->records->len;
}

static inline const void *registry_get(const Registry *registry, uint16_t id) {
    return registry->records->pdata[id];
}
