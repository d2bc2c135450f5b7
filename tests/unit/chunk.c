#include "support/worlds.h"

static Cell cell_number(int i) {
    return (Cell){i & 31, i >> 10, i >> 5 & 31};
}

static void assert_holds(const Chunk *chunk, const CellArray *cells) {
    bool wanted[CELL_TYPE_LIMIT] = {0}, found[CELL_TYPE_LIMIT] = {0};
    size_t count = 0;
    Box box = BOX_EMPTY;
    for (int i = 0; i < 32 * 32 * 32; i++) {
        Cell at = cell_number(i);
        TypeId type = cells->types[at.y][at.z][at.x];
        g_assert_cmpint(chunk_get(chunk, at), ==, type);
        if (type != TYPE_AIR) {
            wanted[type] = true;
            count++;
            box = box_union(box, box_of_cell(cell_step(chunk->origin, at, 1)));
        }
    }
    chunk_mark_types(chunk, found);
    g_assert_cmpmem(found, sizeof found, wanted, sizeof wanted);
    g_assert_cmpuint(chunk_count_cells(chunk), ==, count);
    g_assert_true(glms_vec3_eqv(chunk->box.min, box.min));
    g_assert_true(glms_vec3_eqv(chunk->box.max, box.max));
}

static void test_matches_a_plain_array(void) {
    static const int type_counts[] = {2, 3, 17, 300, CELL_TYPE_LIMIT};
    for (size_t round = 0; round < G_N_ELEMENTS(type_counts); round++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(round);
        g_autofree CellArray *cells = g_new0(CellArray, 1);
        Chunk *chunk = chunk_new((Cell){-32, 64, 0});
        for (int i = 0; i < 12000; i++) {
            Cell at = cell_number(g_rand_int_range(random, 2100, 9000));
            TypeId type = g_rand_int_range(random, 0, type_counts[round]);
            cells->types[at.y][at.z][at.x] = type;
            g_assert_true(chunk_set(chunk, at, type));
        }
        assert_holds(chunk, cells);
        Chunk *packed = chunk_pack(chunk->origin, cells);
        assert_holds(packed, cells);
        chunk_free(packed);
        chunk_free(chunk);
    }
}

static void test_reach(void) {
    g_autoptr(World) world = world_new();
    g_autoptr(GError) error = NULL;
    const Cell low = {-WORLD_LIMIT, -WORLD_LIMIT, -WORLD_LIMIT};
    const Cell high = {WORLD_LIMIT - 1, WORLD_LIMIT - 1, WORLD_LIMIT - 1};
    g_assert_true(world_set(world, low, 1, NULL) && world_set(world, high, 2, NULL));
    g_assert_cmpint(world_get(world, low), ==, 1);
    g_assert_cmpint(world_get(world, high), ==, 2);
    g_assert_cmpuint(world->chunks.count, ==, 2);
    g_assert_false(world_set(world, (Cell){WORLD_LIMIT, 0, 0}, 1, &error));
    assert_failed(error, BAD_INPUT, "past the limit");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chunk/matches-a-plain-array", test_matches_a_plain_array);
    g_test_add_func("/chunk/reach", test_reach);
    return g_test_run();
}
