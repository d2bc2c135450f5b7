#include "flyweight/material.h"

#include <stdio.h>

static bool add(Materials *materials, const char *name, Colour colour, TextureId texture,
                uint16_t *id, GError **error) {
    Material *material = registry_add(&materials->registry, name, sizeof(Material), id, error);
    if (material)
        *material = (Material){material->name, colour, texture};
    return material != NULL;
}

bool materials_find_or_add(Materials *materials, Colour colour, TextureId texture, MaterialId *id,
                           GError **error) {
    // The name is made from the colour and the texture, so equal materials have equal names.
    char name[32];
    snprintf(name, sizeof name, "#%02x%02x%02x on texture %d", colour.r, colour.g, colour.b,
             texture.index);
    if (registry_find(&materials->registry, name, &id->index))
        return true;
    return add(materials, name, colour, texture, &id->index, error);
}

bool materials_append(Materials *materials, Colour colour, TextureId texture, GError **error) {
    char name[32];
    snprintf(name, sizeof name, "%zu", registry_count(&materials->registry));
    return add(materials, name, colour, texture, &(uint16_t){0}, error);
}

void materials_recolour(Materials *materials, MaterialId id, Colour colour) {
    Material *material = materials->registry.records->pdata[id.index];
    // The name describes the old colour, so materials_find_or_add() must no longer find this
    // material.
    if (colour_distance(material->colour, colour) > 0)
        g_hash_table_remove(materials->registry.ids, material->name);
    material->colour = colour;
}
