#include "flyweight/material.h"

#include <stdio.h>

static bool add(Materials *materials, const char *name, Colour colour, TextureId texture,
                uint16_t *id, GError **error) {
    Material *material = registry_add(&materials->registry, name, sizeof(Material), id, error);
    if (!material)
        return false;
    material->colour = colour;
    material->texture = texture;
    return true;
}

bool materials_share(Materials *materials, Colour colour, TextureId texture, MaterialId *id,
                     GError **error) {
    char name[32];
    snprintf(name, sizeof name, "#%02x%02x%02x on texture %d", colour.r, colour.g, colour.b,
             texture.index);
    return registry_find(&materials->registry, name, &id->index) ||
           add(materials, name, colour, texture, &id->index, error);
}

bool materials_append(Materials *materials, Colour colour, TextureId texture, GError **error) {
    char name[32];
    snprintf(name, sizeof name, "%zu", registry_count(&materials->registry));
    return add(materials, name, colour, texture, &(uint16_t){0}, error);
}

void materials_recolour(Materials *materials, MaterialId id, Colour colour) {
    ((Material *)materials->registry.records->pdata[id.index])->colour = colour;
}
