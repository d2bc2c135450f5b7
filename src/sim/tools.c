#include "sim/tools.h"

static void edit(ToolContext *context, ChangeKind kind, Cell cell, TypeId type) {
    Change change = {.tick = context->tick, .kind = kind, .cell = cell, .after = type};
    if (!context->error && world_get(context->world, cell) != type &&
        history_apply(context->history, context->events, context->world, &change, &context->error))
        debris_spawn(context->debris, &change);
}

static void fill_if_empty(ToolContext *context, Cell cell, TypeId type) {
    if (world_get(context->world, cell) == TYPE_AIR)
        edit(context, CHANGE_CELL, cell, type);
}

TypeId tool_choose_type(const ToolContext *context, Layer layer, Colour colour) {
    TypeId best = context->brush;
    int nearest = INT32_MAX;
    for (size_t id = 1; id < types_count(&context->world->flyweights.types); id++) {
        Intrinsic type = flyweights_get(&context->world->flyweights, (TypeId)id);
        int distance =
            type.type->habitat.layer == layer ? -1 : colour_distance(type.material->colour, colour);
        if (type_fills_cells(context->world, id) && distance < nearest) {
            best = (TypeId)id;
            nearest = distance;
        }
    }
    return best;
}

// Finds cell number `i` of the cube around a ball, and returns whether that cell is in the ball.
static bool in_ball(Cell centre, int radius, int i, Cell *cell) {
    int width = 2 * radius + 1;
    Cell step = {i % width - radius, radius - i / width / width, i / width % width - radius};
    *cell = cell_step(centre, step, 1);
    return step.x * step.x + step.y * step.y + step.z * step.z <= radius * radius + 1;
}

static void dig(ToolContext *context, Cell cell, G_GNUC_UNUSED Cell outward) {
    edit(context, CHANGE_CELL, cell, TYPE_AIR);
}

static void place(ToolContext *context, Cell cell, Cell outward) {
    edit(context, CHANGE_CELL, cell_step(cell, outward, 1), context->brush);
}

static void paint(ToolContext *context, Cell cell, G_GNUC_UNUSED Cell outward) {
    edit(context, CHANGE_CELL, cell, context->brush);
}

static void plant(ToolContext *context, Cell cell, G_GNUC_UNUSED Cell outward) {
    TypeId wood = tool_choose_type(context, LAYER_TRUNK, (Colour){120, 85, 55, 255});
    TypeId leaves = tool_choose_type(context, LAYER_ROUND_CROWN, (Colour){80, 155, 60, 255});
    for (int up = 1; up <= 5; up++)
        fill_if_empty(context, (Cell){cell.x, cell.y + up, cell.z}, wood);
    Cell leaf;
    for (int i = 0; i < 5 * 5 * 5; i++)
        if (in_ball((Cell){cell.x, cell.y + 5, cell.z}, 2, i, &leaf))
            fill_if_empty(context, leaf, leaves);
}

// A blast keeps the bottom layer of a terrain, unless the user aims at that layer.
static void blast(ToolContext *context, Cell cell, G_GNUC_UNUSED Cell outward) {
    bool keep_bottom = context->world->closed_below && cell.y != 0;
    Cell target;
    for (int i = 0; i < 11 * 11 * 11; i++)
        if (in_ball(cell, 5, i, &target) && !(keep_bottom && target.y == 0))
            edit(context, CHANGE_SHATTER, target, TYPE_AIR);
}

// To add a tool, write its function, add an entry here and increase TOOLS.
const Tool tools[TOOLS] = {
    {"dig", dig, 0},     {"place", place, 0}, {"paint", paint, 0},
    {"plant", plant, 3}, {"blast", blast, 2},
};
