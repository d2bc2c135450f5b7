#include "mesher/coarsen.h"

#include <glib.h>

enum { HALF = CHUNK_SIDE / 2, EVEN_BITS = 0x55555555 };

// Moves each bit 2 * i to bit i.
static Row pack_even_bits(Row even) {
    even = (even | even >> 1) & 0x33333333;
    even = (even | even >> 2) & 0x0f0f0f0f;
    even = (even | even >> 4) & 0x00ff00ff;
    return (even | even >> 8) & 0x0000ffff;
}

// Fills one coarse row from four fine rows. The two upper rows come first, so their types win.
static bool coarsen_row(Chunk *coarse, const Chunk *part, Cell corner, int y, int z) {
    Row taken = 0;
    for (int i = 0; i < 4; i++) {
        int fine_y = 2 * y + 1 - i / 2, fine_z = 2 * z + i % 2;
        Row filled = part->filled.rows[fine_y][fine_z];
        for (Row remaining = filled & ~(taken | taken << 1); remaining;
             remaining &= ~(taken | taken << 1)) {
            int index = 0;
            Row same = chunk_pop_same_type(part, fine_y, fine_z, &remaining, &index);
            Row pairs = (same | same >> 1) & EVEN_BITS;
            taken |= pairs;
            if (!chunk_fill_row(coarse, corner.y + y, corner.z + z,
                                pack_even_bits(pairs) << corner.x, part->palette[index]))
                return false;
        }
    }
    return true;
}

Chunk *coarsen(const Chunk *const parts[8]) {
    Chunk *coarse = chunk_new((Cell){0, 0, 0});
    bool ok = coarse != NULL;
    for (int i = 0; ok && i < 8; i++) {
        Cell corner = {(i & 1) * HALF, (i >> 1 & 1) * HALF, (i >> 2) * HALF};
        for (int row = 0; ok && parts[i] && row < HALF * HALF; row++)
            ok = coarsen_row(coarse, parts[i], corner, row / HALF, row % HALF);
    }
    if (ok)
        chunk_fit_box(coarse);
    else
        g_clear_pointer(&coarse, chunk_free);
    return coarse;
}
