#include "support/worlds.h"

#include <zlib.h>

static void add_chunk(GByteArray *png, const char *id, const void *data, uint32_t size) {
    g_byte_array_append(png, (const guint8 *)&(uint32_t){GUINT32_TO_BE(size)}, 4);
    g_byte_array_append(png, (const guint8 *)id, 4);
    g_byte_array_append(png, data, size);
    uint32_t sum = crc32(0, png->data + png->len - size - 4, size + 4);
    g_byte_array_append(png, (const guint8 *)&(uint32_t){GUINT32_TO_BE(sum)}, 4);
}

// A grey PNG of 16 bits, which stb cannot write. It claims a gamma, which must not be applied.
static World *open_heights(const uint16_t *values, int width, int depth, int height) {
    g_autoptr(GByteArray) rows = g_byte_array_new(), png = g_byte_array_new();
    for (int i = 0; i < width * depth; i++) {
        const guint8 bytes[3] = {0, values[i] >> 8, values[i] & 255};
        g_byte_array_append(rows, bytes + (i % width != 0), 2 + (i % width == 0));
    }
    unsigned char packed[8192];
    uLongf size = sizeof packed;
    g_assert_cmpint(compress(packed, &size, rows->data, rows->len), ==, Z_OK);
    g_byte_array_append(png, (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    add_chunk(png, "IHDR", (guint8[13]){0, 0, 0, width, 0, 0, 0, depth, 16}, 13);
    add_chunk(png, "gAMA", (guint8[4]){0, 0, 0xb1, 0x8f}, 4);
    add_chunk(png, "IDAT", packed, size);
    add_chunk(png, "IEND", "", 0);
    g_autofree char *path = scratch_file("H\u00f6he.PNG", png->data, png->len);
    return source_open(&(WorldSource){.name = path, .height = height}, NULL);
}

// The values span less than one step of 8 bits.
static void test_each_column_has_its_height(void) {
    enum { WIDTH = 41, DEPTH = 35 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    uint16_t values[WIDTH * DEPTH] = {30000, 30200};
    for (int i = 2; i < WIDTH * DEPTH; i++)
        values[i] = g_rand_int_range(random, 30000, 30201);
    for (int height = 1; height <= 101; height += 50) {
        g_autoptr(World) world = open_heights(values, WIDTH, DEPTH, height);
        size_t cells = 0;
        for (int i = 0; i < WIDTH * DEPTH; i++) {
            int top = 1 + ((values[i] - 30000) * (height - 1) + 100) / 200;
            g_assert_cmpuint(world_get(world, (Cell){i % WIDTH, top - 1, i / WIDTH}), !=, TYPE_AIR);
            cells += top;
        }
        g_assert_cmpuint(world_count_cells(world), ==, cells);
    }
}

static void test_types_follow_height_and_slope(void) {
    uint16_t values[200];
    for (int x = 0; x < 200; x++) // a gentle rise, with a cliff early in it
        values[x] = 10 * x + (x > 40 ? 300 : 0);
    g_autoptr(World) world = open_heights(values, 200, 1, 0);
    g_assert_cmpuint(world_get(world, (Cell){0, 0, 0}), ==, type_named(world, "sand"));
    g_assert_cmpuint(world_get(world, (Cell){199, 63, 0}), ==, type_named(world, "snow"));
    g_assert_cmpuint(world_get(world, (Cell){41, 20, 0}), ==, type_named(world, "stone"));
    g_assert_nonnull(
        strstr(flyweights_get(&world->flyweights, world_get(world, (Cell){30, 8, 0})).texture->name,
               "grass"));
    g_autoptr(World) plain = open_heights((uint16_t[]){7, 7}, 1, 2, 0);
    g_assert_cmpuint(world_count_cells(plain), ==, 2);
}

// stb_image picks a decoder by the first bytes of a file, so a .png file can reach any decoder.
static void test_other_formats_do_not_crash(void) {
    static char pic[128] = "\x53\x80\xf6\x34", ppm[6000020];
    g_stpcpy(ppm, "P6\n1000 1000\n65535\n");
    memcpy(pic + 88, "PICT\0\4\0\4\0\0\0\0\0\3\0\0\0\x08\0\xe0", 21);
    const struct {
        const char *data, *words;
        size_t size;
    } cases[] = {{pic, "save it as PNG", 111},
                 {ppm, "save it as PNG", sizeof ppm},
                 // stb_image 2.27 accepts a height of 0, so the message depends on the version.
                 {"P6\n24 0\n255\nabc", " image ", 15}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = scratch_file("other.png", cases[i].data, cases[i].size);
        g_autoptr(GError) error = NULL;
        g_assert_null(source_open(&(WorldSource){.name = path}, &error));
        assert_failed(error, BAD_INPUT, cases[i].words);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/heightmap/each-column-has-its-height", test_each_column_has_its_height);
    g_test_add_func("/heightmap/types-follow-height-and-slope", test_types_follow_height_and_slope);
    g_test_add_func("/heightmap/other-formats", test_other_formats_do_not_crash);
    return g_test_run();
}
