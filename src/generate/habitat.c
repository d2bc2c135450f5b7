#include "generate/habitat.h"

Site site_at(const Heightfield *heightfield, int x, int z) {
    const Column *column = heightfield_column(heightfield, x, z);
    float above = (float)(column_ground(column) - heightfield->sea);
    float span = (float)MAX(1, above > 0 ? heightfield->peak - heightfield->sea : heightfield->sea);
    float east = heightfield_column(heightfield, x + 1, z)->ground -
                 heightfield_column(heightfield, x - 1, z)->ground;
    float south = heightfield_column(heightfield, x, z + 1)->ground -
                  heightfield_column(heightfield, x, z - 1)->ground;
    float patch = (float)column->patch / 255;
    // The patch noise varies the height, so that a snow line or a tree line is not straight.
    return (Site){.height = above / span * (0.85f + 0.3f * patch),
                  .slope = sqrtf(east * east + south * south) / 2,
                  .patch = patch};
}

bool habitats_init(Habitats *habitats, const Types *types, Layer required, GError **error) {
    habitats->types = types;
    for (int layer = 0; layer < LAYERS; layer++)
        habitats->candidates[layer] = g_array_new(false, false, sizeof(TypeId));
    for (size_t next = 0; next < types_count(types); next++) {
        TypeId id = (TypeId)next;
        const TerrainType *type = types_get(types, id);
        if (type->habitat.layer != LAYER_NONE && type->habitat.layer < LAYER_PROP &&
            id >= CELL_TYPE_LIMIT)
            return fail(error, BAD_INPUT,
                        "type '%s' fills cells, but only the first %d types can do that",
                        type->name, CELL_TYPE_LIMIT - 1);
        g_array_append_val(habitats->candidates[type->habitat.layer], id);
    }
    return habitats->candidates[required]->len > 0 ||
           fail(error, BAD_INPUT, "no terrain type has a habitat in the layer '%s'",
                layer_names[required]);
}

void habitats_clear(Habitats *habitats) {
    for (int layer = 0; layer < LAYERS; layer++)
        g_array_unref(habitats->candidates[layer]);
}

static bool within(Range range, float value) {
    return range.min <= value && value <= range.max;
}

bool habitat_accepts(const Habitat *habitat, Site site) {
    return within(habitat->height, site.height) && within(habitat->slope, site.slope) &&
           within(habitat->patch, site.patch);
}

TypeId habitats_pick(const Habitats *habitats, Layer layer, Site site, TypeId otherwise) {
    const GArray *candidates = habitats->candidates[layer];
    for (guint i = candidates->len; i-- > 0;) {
        TypeId id = g_array_index(candidates, TypeId, i);
        if (habitat_accepts(&types_get(habitats->types, id)->habitat, site))
            return id;
    }
    return otherwise;
}

TypeId habitats_pick_required(const Habitats *habitats, Layer layer, Site site) {
    return habitats_pick(habitats, layer, site,
                         g_array_index(habitats->candidates[layer], TypeId, 0));
}
