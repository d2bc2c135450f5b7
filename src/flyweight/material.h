// The material flyweight: a colour, and a texture that it multiplies.
#pragma once

#include "flyweight/texture.h"

typedef struct {
    uint16_t index;
} MaterialId;

typedef struct {
    const char *name;
    Colour colour;
    TextureId texture;
} Material;

typedef struct {
    Registry registry;
} Materials;

// The one material with this colour and texture. It is made the first time that it is asked for.
bool materials_share(Materials *materials, Colour colour, TextureId texture, MaterialId *id,
                     GError **error);

// Adds one even if its like is there already, as a saved world may ask.
bool materials_append(Materials *materials, Colour colour, TextureId texture, GError **error);

// One write, and everything that shares the material has changed. It keeps its id and its name.
void materials_recolour(Materials *materials, MaterialId id, Colour colour);

static inline const Material *materials_get(const Materials *materials, MaterialId id) {
    return registry_get(&materials->registry, id.index);
}
