#include "sim/sandbox.h"

TypeId sandbox_get(const Sandbox *sandbox, Cell cell) {
    return world_get(sandbox->world, cell);
}

bool sandbox_is_floor(const Sandbox *sandbox, Cell cell) {
    return sandbox->world->closed_below && cell.y == 0;
}

static void apply(Sandbox *sandbox, ChangeKind kind, Cell cell, TypeId type) {
    Change change = {.tick = sandbox->tick, .kind = kind, .cell = cell, .after = type};
    if (!sandbox->error && sandbox_get(sandbox, cell) != type &&
        history_apply(sandbox->history, sandbox->events, sandbox->world, &change, &sandbox->error))
        debris_throw(sandbox->debris, &change);
}

void sandbox_put(Sandbox *sandbox, Cell cell, TypeId type) {
    apply(sandbox, CHANGE_CELL, cell, type);
}

void sandbox_shatter(Sandbox *sandbox, Cell cell) {
    apply(sandbox, CHANGE_SHATTER, cell, TYPE_AIR);
}

TypeId sandbox_type_for(const Sandbox *sandbox, Layer layer, Colour colour) {
    TypeId best = sandbox->brush;
    int nearest = INT32_MAX;
    for (size_t id = 1; id < types_count(&sandbox->world->flyweights.types); id++) {
        Intrinsic type = flyweights_of(&sandbox->world->flyweights, (TypeId)id);
        int distance =
            type.type->habitat.layer == layer ? -1 : colour_distance(type.material->colour, colour);
        if (type_fills_cells(sandbox->world, id) && distance < nearest) {
            best = (TypeId)id;
            nearest = distance;
        }
    }
    return best;
}
