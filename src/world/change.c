#include "world/change.h"

static bool recolour(World *world, Change *change, GError **error) {
    Materials *materials = &world->flyweights.materials;
    if (change->material.index >= registry_count(&materials->registry))
        return fail(error, BAD_INPUT, "there is no material %d", change->material.index);
    change->before = colour_to_word(materials_get(materials, change->material)->colour);
    materials_recolour(materials, change->material, colour_of_word(change->after));
    return true;
}

bool change_apply(World *world, Change *change, GError **error) {
    if (change->kind == CHANGE_COLOUR)
        return recolour(world, change, error);
    if (change->after != TYPE_AIR && !type_fills_cells(world, change->after))
        return fail(error, BAD_INPUT, "a cell cannot have type %u", change->after);
    if (world->closed_below && change->cell.y < 0)
        return fail(error, BAD_INPUT, "cells cannot be placed below the bottom of this world");
    change->before = world_get(world, change->cell);
    return change->before == change->after ||
           world_set(world, change->cell, (TypeId)change->after, error);
}
