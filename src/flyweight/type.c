#include "flyweight/type.h"

const char *const layer_names[LAYERS + 1] = {"none",  "surface", "soil",        "rock",
                                             "water", "trunk",   "round_crown", "pointed_crown",
                                             "tile",  "prop",    "scatter",     NULL};

void types_init(Types *types) {
    registry_init(&types->registry, "terrain types");
    TypeId air;
    types_define(types, &(TerrainType){.name = ""}, &air, NULL);
}

bool types_define(Types *types, const TerrainType *type, TypeId *id, GError **error) {
    TerrainType *record = registry_find(&types->registry, type->name, id)
                              ? types->registry.records->pdata[*id]
                              : registry_add(&types->registry, type->name, sizeof *type, id, error);
    if (!record)
        return false;
    const char *name = record->name;
    *record = *type;
    record->name = name;
    return true;
}
