#include "flyweight/flyweights.h"

void flyweights_init(Flyweights *flyweights) {
    meshes_init(&flyweights->meshes);
    textures_init(&flyweights->textures);
    registry_init(&flyweights->materials.registry, "materials");
    MaterialId air_material;
    materials_find_or_add(&flyweights->materials, WHITE, TEXTURE_BLANK, &air_material, NULL);
    types_init(&flyweights->types);
}

void flyweights_clear(Flyweights *flyweights) {
    registry_clear(&flyweights->meshes.registry);
    registry_clear(&flyweights->textures.registry);
    registry_clear(&flyweights->materials.registry);
    registry_clear(&flyweights->types.registry);
}

size_t flyweights_bytes(const Flyweights *flyweights) {
    return flyweights->meshes.registry.bytes + flyweights->textures.registry.bytes +
           flyweights->materials.registry.bytes + flyweights->types.registry.bytes;
}

Intrinsic flyweights_get(const Flyweights *flyweights, TypeId id) {
    const TerrainType *type = types_get(&flyweights->types, id);
    const Material *material = materials_get(&flyweights->materials, type->material);
    return (Intrinsic){type, meshes_get(&flyweights->meshes, type->mesh), material,
                       textures_get(&flyweights->textures, material->texture)};
}

bool flyweights_define(Flyweights *flyweights, const char *name, MeshId mesh, Colour colour,
                       TextureId texture, TypeId *id, GError **error) {
    TerrainType type = TYPE_DEFAULT;
    type.name = name;
    type.mesh = mesh;
    return materials_find_or_add(&flyweights->materials, colour, texture, &type.material, error) &&
           types_define(&flyweights->types, &type, id, error);
}

Colour intrinsic_mean_colour(Intrinsic intrinsic) {
    Colour colour = colour_multiply(intrinsic.material->colour, texture_mean(intrinsic.texture));
    return (Colour){colour.r, colour.g, colour.b, 255};
}
