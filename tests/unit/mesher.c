// These tests compare each mesher with slow code that looks at one cell at a time.
#include "mesher/objects.h"
#include "mesher/quads.h"
#include "support/worlds.h"

static bool filled(const World *world, Cell cell) {
    return world_get(world, cell) != TYPE_AIR;
}

static bool is_open(const World *world, Cell cell, Facing facing) {
    return filled(world, cell) && !filled(world, cell_step(cell, facing_axes[facing].normal, 1));
}

static unsigned occlusion_of(const World *world, Cell cell, Facing facing) {
    FacingAxes axes = facing_axes[facing];
    Cell front = cell_step(cell, axes.normal, 1);
    unsigned byte = 0;
    for (int corner = 0; corner < 4; corner++) {
        Cell beside = cell_step(front, axes.across, corner % 2 ? 1 : -1);
        int up = corner / 2 ? 1 : -1;
        int walls = filled(world, beside) + filled(world, cell_step(front, axes.up, up));
        byte |= (walls == 2 ? 3 : walls + filled(world, cell_step(beside, axes.up, up)))
                << 2 * corner;
    }
    return byte;
}

static Vector mesh_world(const World *world, Mesher mesher, size_t record_size, bool occlusion) {
    Vector records = {.item_size = record_size};
    g_autofree PaddedChunk *padded = g_new(PaddedChunk, 1);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        padded_copy(padded, world, slot);
        g_assert_true(mesher(padded, occlusion, &records));
    }
    return records;
}

static WorldCounts count_slowly(const World *world) {
    WorldCounts counts = {0};
    Box box = world_box(world);
    for (int y = box.min.y; y < (int)box.max.y; y++)
        for (int z = box.min.z; z < (int)box.max.z; z++)
            for (int x = box.min.x; x < (int)box.max.x; x++) {
                int open = 0;
                for (Facing facing = 0; facing < FACINGS; facing++)
                    open += is_open(world, (Cell){x, y, z}, facing);
                counts.cubes += open > 0;
                counts.faces += open;
            }
    return counts;
}

// Checks that each face of a quad is open, has the quad's appearance, and is in no other quad.
static size_t check_quads(const World *world, Mesher mesher, bool occlusion, size_t faces) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Vector quads = mesh_world(world, mesher, sizeof(Quad), occlusion);
    for (size_t i = 0; i < quads.count; i++) {
        Quad quad = VECTOR_AT(&quads, Quad, i);
        Cell at = {quad.geometry & 31, quad.geometry >> 5 & 31, quad.geometry >> 10 & 31};
        at = cell_step(world_chunk(world, quad.appearance >> 16)->origin, at, 1);
        Facing facing = quad.geometry >> 25 & 7;
        Cell across = facing <= WEST ? (Cell){0, 0, 1} : (Cell){1, 0, 0};
        Cell up = facing == UP || facing == DOWN ? (Cell){0, 0, 1} : (Cell){0, 1, 0};
        for (int u = 0; u <= (int)(quad.geometry >> 15 & 31); u++)
            for (int v = 0; v <= (int)(quad.geometry >> 20 & 31); v++) {
                Cell cell = cell_step(cell_step(at, across, u), up, v);
                g_assert_true(is_open(world, cell, facing));
                g_assert_cmpuint(quad.appearance >> 4 & 4095, ==, world_get(world, cell));
                g_assert_cmpuint(quad.geometry >> 28 | (quad.appearance & 15) << 4, ==,
                                 occlusion ? occlusion_of(world, cell, facing) : 0);
                char *key = g_strdup_printf("%d %d %d %d", cell.x, cell.y, cell.z, facing);
                g_assert_true(g_hash_table_add(seen, key));
            }
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, faces);
    size_t count = quads.count;
    vector_free(&quads);
    return count;
}

static void check_objects(const World *world, size_t cubes) {
    Vector objects = mesh_world(world, mesh_objects, sizeof(Object), true);
    g_assert_cmpuint(objects.count, ==, cubes);
    for (size_t i = 0; i < objects.count; i++) {
        const Object *cube = &VECTOR_AT(&objects, Object, i);
        Cell cell = cell_at_point(object_position(cube));
        g_assert_cmpuint(cube->type, ==, world_get(world, cell));
        for (Facing facing = 0; facing < FACINGS; facing++)
            if (is_open(world, cell, facing))
                g_assert_cmpuint(cube->occlusion[facing], ==, occlusion_of(world, cell, facing));
    }
    vector_free(&objects);
}

static void test_random_worlds(void) {
    for (int seed = 0; seed < 12; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(World) world = random_world(random);
        WorldCounts wanted = count_slowly(world), counts = count_objects(world, 2);
        g_assert_cmpuint(counts.cubes, ==, wanted.cubes);
        g_assert_cmpuint(counts.faces, ==, wanted.faces);
        check_objects(world, wanted.cubes);
        g_assert_cmpuint(check_quads(world, mesh_faces, true, wanted.faces), ==, wanted.faces);
        size_t shaded = check_quads(world, mesh_merged, true, wanted.faces);
        g_assert_cmpuint(check_quads(world, mesh_merged, false, wanted.faces), <=, shaded);
        g_assert_cmpuint(shaded, <, wanted.faces);
    }
}

static void test_a_full_chunk_is_six_quads(void) {
    g_autoptr(World) world = world_new();
    for (int i = 0; i < 32 * 32 * 32; i++)
        world_set(world, (Cell){i & 31, i >> 10, i >> 5 & 31}, CELL_TYPE_LIMIT - 1, NULL);
    g_assert_cmpuint(check_quads(world, mesh_merged, true, 6 * 1024), ==, 6);
    world->closed_below = true;
    g_assert_cmpuint(check_quads(world, mesh_merged, true, 5 * 1024), ==, 5);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mesher/random-worlds", test_random_worlds);
    g_test_add_func("/mesher/a-full-chunk-is-six-quads", test_a_full_chunk_is_six_quads);
    return g_test_run();
}
