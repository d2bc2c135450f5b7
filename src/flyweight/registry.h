// A registry is a flyweight factory: it makes sure that each flyweight exists only once.
//
// Code that needs a flyweight first calls registry_find() with its name, and calls registry_add()
// only if the name is new. Either way it gets an id. After that, registry_get() turns the id into
// the record with one array access. The registry owns the records and returns them as const,
// because a change to a shared record would change every object that uses it.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { REGISTRY_MAX_RECORDS = 65535 };

typedef struct {
    const char *kind;   // This word is used in error messages, for example "meshes".
    GPtrArray *records; // The index is the id. Each record starts with `const char *name`.
    GHashTable *ids;    // This table maps a name to an id.
    size_t bytes;       // This is the total size of the records and their names.
} Registry;

void registry_init(Registry *registry, const char *kind);
void registry_clear(Registry *registry);

bool registry_find(const Registry *registry, const char *name, uint16_t *id);

// Adds a record of `size` bytes under a new name, and returns the record for the caller to fill in.
// The record never moves. Returns NULL if the registry is full or memory runs out.
void *registry_add(Registry *registry, const char *name, size_t size, uint16_t *id, GError **error);

static inline size_t registry_count(const Registry *registry) {
    return registry->records->len;
}

static inline const void *registry_get(const Registry *registry, uint16_t id) {
    return registry->records->pdata[id];
}
