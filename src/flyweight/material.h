// A material is a flyweight that says how a surface looks. The shader multiplies the material's
// colour by its texture. Any number of terrain types can share one material.
#pragma once

#include "base/colour.h"
#include "flyweight/ids.h"
#include "flyweight/registry.h"

typedef struct {
    const char *name;
    Colour colour;
    TextureId texture;
} Material;

typedef struct {
    Registry registry;
} Materials;

// This is the factory function of the pattern. It gives the id of the material that has this colour
// and texture, and creates that material only if it does not exist yet.
bool materials_find_or_add(Materials *materials, Colour colour, TextureId texture, MaterialId *id,
                           GError **error);

// Always adds a new material, even if an equal material exists. A saved world needs its own ids.
bool materials_append(Materials *materials, Colour colour, TextureId texture, GError **error);

// Changes the colour of a material. This one write changes every object that shares the material.
void materials_recolour(Materials *materials, MaterialId id, Colour colour);

static inline const Material *materials_get(const Materials *materials, MaterialId id) {
    return registry_get(&materials->registry, id.index);
}
