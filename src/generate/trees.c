#include "generate/trees.h"

#include "base/hash.h"

// The ground is divided into square plots of this size, with at most one tree each.
enum { PLOT = 6 };

enum { RANDOM_X, RANDOM_Z, RANDOM_CHANCE, RANDOM_SIZE, RANDOM_KIND };

// A crown is the leaves of a tree. It is a stack of discs, and `discs` holds their squared radii.
typedef struct {
    Layer layer;
    int bare_trunk, disc_count;
    int discs[7];
} Crown;

static const Crown crowns[][2] = {
    {{LAYER_POINTED_CROWN, 1, 6, {4, 2, 1, 1, 0, 0}},
     {LAYER_POINTED_CROWN, 2, 7, {5, 2, 4, 1, 1, 0, 0}}},
    {{LAYER_ROUND_CROWN, 2, 3, {2, 2, 1}}, {LAYER_ROUND_CROWN, 2, 4, {4, 5, 5, 2}}},
};

static void put(CellArray *cells, Cell at, TypeId type) {
    if ((unsigned)(at.x | at.y | at.z) < CHUNK_SIDE && cells->types[at.y][at.z][at.x] == TYPE_AIR)
        cells->types[at.y][at.z][at.x] = type;
}

static void grow_tree(CellArray *cells, Cell base, const Crown *crown, TypeId trunk,
                      TypeId leaves) {
    for (int y = 0; y <= crown->bare_trunk; y++)
        put(cells, (Cell){base.x, base.y + y, base.z}, trunk);
    for (int disc = 0; disc < crown->disc_count; disc++)
        for (int z = -TREE_RADIUS; z <= TREE_RADIUS; z++)
            for (int x = -TREE_RADIUS; x <= TREE_RADIUS; x++)
                if (x * x + z * z <= crown->discs[disc])
                    put(cells, cell_step(base, (Cell){x, crown->bare_trunk + disc, z}, 1), leaves);
}

static void grow_plot(const Heightfield *heightfield, const Habitats *habitats, int plot_x,
                      int plot_z, Cell origin, CellArray *cells) {
    uint32_t seed = hash_at(heightfield->seed, plot_x, plot_z);
    int x = plot_x * PLOT + (int)(hash_at(seed, 0, RANDOM_X) % (PLOT - 2));
    int z = plot_z * PLOT + (int)(hash_at(seed, 0, RANDOM_Z) % (PLOT - 2));
    if (MIN(x, z) < TREE_RADIUS || x + TREE_RADIUS >= heightfield->width ||
        z + TREE_RADIUS >= heightfield->depth)
        return;
    const Column *column = heightfield_column(heightfield, x, z);
    Site site = site_at(heightfield, x, z);
    // Trees are dense where the patch noise is high, and rare elsewhere.
    float chance = 0.1f + 0.9f * glm_smoothstep(0.4f, 0.62f, site.patch);
    TypeId trunk = habitats_pick(habitats, LAYER_TRUNK, site, TYPE_AIR);
    if (column->water > column_ground(column) || hash_unit(seed, 0, RANDOM_CHANCE) > chance ||
        trunk == TYPE_AIR)
        return;
    // Each tree gets its own patch value, so that one forest has several kinds of tree.
    site.patch = hash_unit(seed, 0, RANDOM_KIND);
    for (size_t shape = 0; shape < G_N_ELEMENTS(crowns); shape++) {
        const Crown *crown = &crowns[shape][hash_at(seed, 0, RANDOM_SIZE) % 2];
        TypeId leaves = habitats_pick(habitats, crown->layer, site, TYPE_AIR);
        if (leaves != TYPE_AIR) {
            Cell base = {x, column_ground(column), z};
            grow_tree(cells, cell_step(base, origin, -1), crown, trunk, leaves);
            return;
        }
    }
}

void trees_grow(const Heightfield *heightfield, const Habitats *habitats, Cell origin,
                CellArray *cells) {
    for (int z = MAX(0, origin.z - TREE_RADIUS) / PLOT;
         z * PLOT < origin.z + CHUNK_SIDE + TREE_RADIUS; z++)
        for (int x = MAX(0, origin.x - TREE_RADIUS) / PLOT;
             x * PLOT < origin.x + CHUNK_SIDE + TREE_RADIUS; x++)
            grow_plot(heightfield, habitats, x, z, origin, cells);
}
