#include "flyweight/material.h"

#include <stdio.h>

bool materials_share(Materials *materials, Colour colour, TextureId texture, MaterialId *id,
                     GError **error) {
    char name[32];
    snprintf(name, sizeof name, "#%02x%02x%02x on texture %d", colour.r, colour.g, colour.b,
             texture.index);
    if (registry_find(&materials->registry, name, &id->index))
        return true;
    Material *material =
        registry_add(&materials->registry, name, sizeof(Material), &id->index, error);
    if (!material)
        return false;
    material->colour = colour;
    material->texture = texture;
    return true;
}

void materials_recolour(Materials *materials, MaterialId id, Colour colour) {
    ((Material *)materials->registry.records->pdata[id.index])->colour = colour;
}
