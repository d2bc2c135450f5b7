#include "io/image.h"
#include "support/worlds.h"

#include <zlib.h>
#include <zstd.h>

#define TILESET                                                                                    \
    "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='sheet.png'/></tileset>"
#define MAP "<map orientation='orthogonal' tilewidth='2' tileheight='2'"

// JSON is written with ' for ".
static LoadedWorld *open_text(const char *name, const char *text, GError **error) {
    const Colour pixels[8 * 2] = {0};
    g_autofree char *sheet = scratch_file("sheet.png", "", 0);
    g_assert_true(image_write_png(sheet, pixels, 8, 2, NULL));
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_autofree char *path = scratch_file(name, quoted, -1);
    return source_load(&(WorldSource){.name = path}, error);
}

static char *encode(const uint32_t *gids, size_t count, const char *compression) {
    unsigned char packed[1024];
    size_t size = count * 4;
    memcpy(packed, gids, size);
    if (strcmp(compression, "zstd") == 0) {
        size = ZSTD_compress(packed, sizeof packed, gids, size, 1);
    } else if (*compression) {
        z_stream stream = {.next_in = (Bytef *)gids,
                           .avail_in = size,
                           .next_out = packed,
                           .avail_out = sizeof packed};
        deflateInit2(&stream, 6, Z_DEFLATED, *compression == 'g' ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        deflate(&stream, Z_FINISH);
        size = stream.total_out;
        deflateEnd(&stream);
    }
    return g_base64_encode(packed, size);
}

static void assert_same_props(const LoadedWorld *a, const char *name, char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) b = open_text(name, text, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(a->world->props.items, a->world->props.count * sizeof(Object),
                    b->world->props.items, b->world->props.count * sizeof(Object));
    g_free(text);
}

static void test_every_encoding_gives_the_same_world(void) {
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static const char JSON[] =
        "\xef\xbb\xbf{'orientation':'orthogonal','tilewidth':2,'tileheight':2,\r\n'tilesets':[{'"
        "firstgid':1,"
        "'tilewidth':2,'tileheight':2,'image':'SHEET.png'}],'layers':[{'type':'tilelayer',";
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        uint32_t gids[35];
        g_autoptr(GString) csv = g_string_new(NULL), elements = g_string_new(NULL);
        size_t filled = 0;
        for (int i = 0; i < 35; i++) {
            gids[i] = g_rand_int_range(random, 0, 5) | (g_rand_int(random) & 0xf0000000);
            filled += (gids[i] & 7) != 0;
            g_string_append_printf(csv, "%s%u", i == 0 ? "" : i % 7 ? "," : ",\r\n", gids[i]);
            g_string_append_printf(elements, "<tile gid='%u'/>", gids[i]);
        }
        g_autofree char *text = g_strdup_printf(
            MAP ">" TILESET
                "<layer width='7' height='5'><data encoding='csv'>%s</data></layer></map>",
            csv->str);
        g_autoptr(LoadedWorld) loaded = open_text("map.tmx", text, NULL);
        g_assert_cmpuint(loaded->tile_count, ==, filled);
        assert_same_props(
            loaded, "MAP.TMX",
            g_strdup_printf(
                "\xef\xbb\xbf" MAP "><odd><layer/></odd>" TILESET
                "<group><layer width='7' height='5'><data>%s</data></layer></group></map>",
                elements->str));
        assert_same_props(loaded, "map.json",
                          g_strdup_printf("%s'width':7,'height':5,'data':[%s]}]}", JSON, csv->str));
        for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++) {
            g_autofree char *top = encode(gids, 14, compressions[i]),
                            *rest = encode(gids + 14, 21, compressions[i]);
            g_autofree char *all = encode(gids, 35, compressions[i]);
            assert_same_props(
                loaded, "map.tmx",
                g_strdup_printf(
                    MAP " infinite='1'>" TILESET
                        "<layer><data encoding='base64' compression='%s'><chunk x='0' y='2' "
                        "width='7' height='3'>\n %s\n</chunk>"
                        "<chunk x='0' y='0' width='7' height='2'>%s</chunk></data></layer></map>",
                    compressions[i], rest, top));
            assert_same_props(
                loaded, "map.tmj",
                g_strdup_printf(
                    "%s'width':7,'height':5,'encoding':'base64','compression':'%s','data':'%s'}]}",
                    JSON, compressions[i], all));
        }
    }
}

static void test_offsets_templates_and_notes(void) {
    static const char TEMPLATE[] = "<template><tileset firstgid='5' source='../set.tsx'/><object "
                                   "gid='6' width='4' height='4'/></template>";
    static const char SET[] = "<tileset name='set' tilewidth='2' tileheight='2' "
                              "objectalignment='center'><image source='sheet.png'/></tileset>";
    g_free(scratch_file("templates/coin.tx", TEMPLATE, -1));
    g_free(scratch_file("set.tsx", SET, -1));
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) loaded =
        open_text("map.tmx",
                  MAP "><tileset firstgid='1' source='set.tsx'/>"
                      "<tileset firstgid='50' source='never read.tsx'/><imagelayer/>"
                      "<group offsetx='10'><layer offsetx='4' offsety='-2' width='2' "
                      "height='1'><data encoding='csv'>2,9</data></layer></group>"
                      "<objectgroup><object template='templates/coin.tx' x='6' y='8'/><object "
                      "x='1'/><object/></objectgroup></map>",
                  &error);
    g_assert_no_error(error);
    const Object *props = loaded->world->props.items;
    g_assert_true(loaded->tile_count == 1 && loaded->world->props.count == 2 &&
                  props[0].type == props[1].type);
    g_assert_true(glms_vec3_eqv(object_position(&props[0]), (vec3s){{7.5f, 0, -0.5f}}));
    g_assert_true(glms_vec3_eqv(object_position(&props[1]), (vec3s){{3, 0, 4}}));
    g_assert_cmpfloat(props[1].world_from_model[0].x, ==, 2);
    g_assert_cmpuint(loaded->notes->len, ==, 1);
    g_assert_cmpstr(loaded->notes->pdata[0], ==,
                    "left out 2 shape or text objects, 1 image layer, 1 tile that no tileset has");
    g_assert_cmpuint(g_hash_table_size(loaded->files), >=, 4);
}

static void test_mistakes_are_named(void) {
#define LAYER(data) MAP ">" TILESET "<layer name='L' width='2' height='1'>" data "</layer></map>"
    static const char *const cases[][3] = {
        {"a.tmx", "<map orientation='hexagonal'/>", "the map is hexagonal"},
        {"a.tmx", MAP ">\n<layer", "a.tmx:2: the XML is cut off"},
        {"a.tmx", MAP "/>", "no visible tiles"},
        {"a.tmx", LAYER("<data encoding='csv'>1</data>"), "layer 'L': the data holds 1 of its 2"},
        {"a.tmx", LAYER("<data encoding='csv'>1,1,1</data>"), "more than its 2"},
        {"a.tmx", LAYER("<data encoding='csv'>1,x</data>"), "tile 2 is not a tile id"},
        {"a.tmx", LAYER("<data encoding='base64' compression='lz4'>AAAA</data>"),
         "compression 'lz4'"},
        {"a.tmx", LAYER("<data encoding='base64' compression='zlib'>AAAA</data>"),
         "zlib data is damaged"},
        {"a.tmx",
         MAP "><tileset source='gone.tsx'/><objectgroup><object gid='1'/></objectgroup></map>",
         "gone.tsx: No such file"},
        {"a.tmx", MAP ">" TILESET "<objectgroup><object gid='1' y='1e30'/></objectgroup></map>",
         "a million tiles"},
        {"a.tsx", "<tileset/>", "a Tiled tileset, not a map"},
        {"a.json", "{'type':'tileset'}", "a Tiled tileset, not a map"},
        {"a.json", "{'types':[]}", "give it to --types"},
        {"a.json", "[1]", "not a Tiled map"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(open_text(cases[i][0], cases[i][1], &error));
        assert_failed(error, BAD_INPUT, cases[i][2]);
        assert_failed(error, BAD_INPUT, cases[i][0]);
    }
    g_autoptr(GString) deep = g_string_new(MAP ">");
    for (int i = 0; i < 5000; i++)
        g_string_append(deep, "<group>");
    g_autoptr(GError) error = NULL;
    g_assert_null(open_text("a.tmx", deep->str, &error));
    assert_failed(error, BAD_INPUT, "nested past the limit");
}

static void test_dropped_features_are_noted(void) {
    static const char *const maps[][2] = {
        {"a.tmx", MAP "><properties><property name='a' value='b'/></properties>"
                      "<tileset firstgid='1' tilewidth='2' tileheight='2'><image "
                      "source='sheet.png'/><tile id='0'>"
                      "<objectgroup/><animation><frame tileid='1'/></animation></tile></tileset>"
                      "<group parallaxy='0.5'><layer mode='multiply' width='1' height='1'><data "
                      "encoding='csv'>1</data>"
                      "</layer></group><layer visible='0'/><objectgroup><object "
                      "visible='0'/></objectgroup></map>"},
        {"a.tmj", "{'orientation':'orthogonal','tilewidth':2,'tileheight':2,'properties':[{}],"
                  "'tilesets':[{'firstgid':1,'tilewidth':2,'tileheight':2,'image':'sheet.png','"
                  "tiles':[{'id':0,"
                  "'objectgroup':{},'animation':[{'tileid':1}]}]}],'layers':[{'type':'tilelayer','"
                  "parallaxx':2,"
                  "'mode':'add','width':1,'height':1,'data':[1]},{'visible':false},"
                  "{'type':'objectgroup','objects':[{'visible':false}]}]}"}};
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(LoadedWorld) loaded = open_text(maps[i][0], maps[i][1], NULL);
        g_assert_cmpstr(loaded->notes->pdata[0], ==,
                        "left out parallax, blend modes, hidden layers, custom properties, tile "
                        "animation after its first frame, collision shapes, hidden objects");
    }
}

static void test_a_decimal_comma_is_noted(void) {
    g_autoptr(LoadedWorld) loaded = open_text(
        "a.tmx", MAP ">" TILESET "<objectgroup opacity='0,5'><object gid='1'/></objectgroup></map>",
        NULL);
    g_assert_nonnull(strstr(loaded->notes->pdata[0], "'opacity' is not a number"));
}

static void test_paths_from_another_computer(void) {
    g_free(scratch_file(
        "sets/far.tsx",
        "<tileset tilewidth='2' tileheight='2'><image source='D:\\art\\far.png'/></tileset>", -1));
    g_free(scratch_file("far.tx",
                        "<template><tileset firstgid='1' source='/home/ann/sets/far.tsx'/><object "
                        "gid='1'/></template>",
                        -1));
    g_autofree char *image = scratch_file("sets/far.png", "", 0);
    g_assert_true(image_write_png(image, (Colour[4]){0}, 2, 2, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) loaded =
        open_text("far.tmx",
                  MAP "><tileset firstgid='1' tilewidth='2' "
                      "tileheight='2'><image source='C:/Users/ann/sheet.png'/>"
                      "</tileset><objectgroup><object gid='1'/><object "
                      "template='C:/game/far.tx'/></objectgroup></map>",
                  &error);
    g_assert_no_error(error);
    g_assert_cmpuint(loaded->world->props.count, ==, 2);
    g_assert_true(g_hash_table_contains(loaded->files, image));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tiled/encodings", test_every_encoding_gives_the_same_world);
    g_test_add_func("/tiled/offsets-templates-and-notes", test_offsets_templates_and_notes);
    g_test_add_func("/tiled/mistakes-are-named", test_mistakes_are_named);
    g_test_add_func("/tiled/dropped-features", test_dropped_features_are_noted);
    g_test_add_func("/tiled/paths-from-another-computer", test_paths_from_another_computer);
    g_test_add_func("/tiled/decimal-comma", test_a_decimal_comma_is_noted);
    return g_test_run();
}
