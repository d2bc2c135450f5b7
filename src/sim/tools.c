// The tools of sandbox.h. To add one, write its function and its row.
#include "sim/sandbox.h"

static void dig(Sandbox *sandbox, Cell cell, G_GNUC_UNUSED Cell outward) {
    sandbox_put(sandbox, cell, TYPE_AIR);
}

static void place(Sandbox *sandbox, Cell cell, Cell outward) {
    sandbox_put(sandbox, cell_step(cell, outward, 1), sandbox->brush);
}

static void paint(Sandbox *sandbox, Cell cell, G_GNUC_UNUSED Cell outward) {
    sandbox_put(sandbox, cell, sandbox->brush);
}

// The cells of a ball, one for each `i` below the cube of its width. False in the corners.
static bool in_ball(Cell centre, int radius, int i, Cell *cell) {
    int width = 2 * radius + 1;
    Cell step = {i % width - radius, radius - i / width / width, i / width % width - radius};
    *cell = cell_step(centre, step, 1);
    return step.x * step.x + step.y * step.y + step.z * step.z <= radius * radius + 1;
}

static void grow_into(Sandbox *sandbox, Cell cell, TypeId type) {
    if (sandbox_get(sandbox, cell) == TYPE_AIR)
        sandbox_put(sandbox, cell, type);
}

static void plant(Sandbox *sandbox, Cell cell, G_GNUC_UNUSED Cell outward) {
    TypeId wood = sandbox_type_for(sandbox, LAYER_TRUNK, (Colour){120, 85, 55, 255});
    TypeId leaves = sandbox_type_for(sandbox, LAYER_ROUND_CROWN, (Colour){80, 155, 60, 255});
    for (int up = 1; up <= 5; up++)
        grow_into(sandbox, (Cell){cell.x, cell.y + up, cell.z}, wood);
    Cell leaf;
    for (int i = 0; i < 5 * 5 * 5; i++)
        if (in_ball((Cell){cell.x, cell.y + 5, cell.z}, 2, i, &leaf))
            grow_into(sandbox, leaf, leaves);
}

static void blast(Sandbox *sandbox, Cell cell, G_GNUC_UNUSED Cell outward) {
    Cell victim;
    for (int i = 0; i < 11 * 11 * 11; i++)
        if (in_ball(cell, 5, i, &victim) &&
            (sandbox_is_floor(sandbox, cell) || !sandbox_is_floor(sandbox, victim)))
            sandbox_shatter(sandbox, victim);
}

const Tool tools[TOOLS] = {
    {"dig", dig, 0},     {"place", place, 0}, {"paint", paint, 0},
    {"plant", plant, 3}, {"blast", blast, 2},
};
