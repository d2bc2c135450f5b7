#include "io/image.h"
#include "support/worlds.h"

static const char TRIANGLE[] = "v 1000 0 0\nv 1002 0 0\nv 1000 1 0\nf 1 2 3\nl 1 2\np 3\n";

static LoadedWorld *open_file(const char *name, const void *data, gssize size, GError **error) {
    g_autofree char *path = scratch_file(name, data, size);
    return source_load(&(WorldSource){.name = path}, error);
}

static const Mesh *mesh_of(const LoadedWorld *loaded) {
    return flyweights_get(&loaded->world->flyweights,
                          VECTOR_AT(&loaded->world->props, Object, 0).type)
        .mesh;
}

static void test_scale_normals_and_missing_files(void) {
    g_autofree char *text = g_strconcat("mtllib lost.mtl\n", TRIANGLE, NULL);
    g_autoptr(LoadedWorld) loaded = open_file("far.obj", text, -1, NULL);
    const Mesh *mesh = mesh_of(loaded);
    g_assert_true(loaded->mesh_triangles == 1 && mesh->two_sided);
    g_assert_true(glms_vec3_eqv(mesh->min, (vec3s){{-0.5f, 0, 0}}));
    g_assert_true(glms_vec3_eqv(mesh->max, (vec3s){{0.5f, 0.5f, 0}}));
    g_assert_true(glms_vec3_eqv(mesh->vertices[0].normal, (vec3s){{0, 0, 1}}));
    g_assert_nonnull(strstr(loaded->notes->pdata[0], "lost.mtl"));
    g_assert_cmpstr(loaded->notes->pdata[1], ==, "left out points and lines");

    static const char *const bad[][2] = {{"v 0 0 0\nv 1 0 0\nl 1 2\n", "no triangles"},
                                         {"v 1 1 1\nf 1 1 1\n", "no area"},
                                         {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "bad.obj"},
                                         {"v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n", "finite"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(open_file("bad.obj", bad[i][0], -1, &error));
        assert_failed(error, BAD_INPUT, bad[i][1]);
    }
}

static void test_two_types_share_one_file(void) {
    g_free(scratch_file("art/fin.obj", TRIANGLE, -1));
    g_autofree char *types =
        scratch_file("types.json",
                     "{\"types\": [{\"name\": \"a\", \"mesh\": \"art/fin.obj\"}, {\"name\": \"b\", "
                     "\"mesh\": \"./art/../art/FIN.obj\"}]}",
                     -1);
    g_autoptr(World) world =
        source_open(&(WorldSource){.name = "tiles:4", .types_path = types}, NULL);
    const Mesh *mesh = flyweights_get(&world->flyweights, type_named(world, "a")).mesh;
    g_assert_true(mesh == flyweights_get(&world->flyweights, type_named(world, "b")).mesh);
    g_assert_cmpuint(mesh->vertex_count, ==, 3);
}

// One textured triangle, used by two nodes, of which the second is mirrored.
static char *gltf_text(const char *buffer_uri, const char *image_uri) {
    return g_strdelimit(
        g_strdup_printf(
            "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],"
            "'nodes':[{'mesh':0,'children':[1]},{'mesh':0,'scale':[-1,1,1],'translation':[0,1,0]}],"
            "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
            "'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[1,0.2158,0,1],'"
            "baseColorTexture':{'index':0}}}],"
            "'textures':[{'source':0}],'images':[{'uri':'%s'}],'buffers':[{%s'byteLength':60}],"
            "'bufferViews':[{'buffer':0,'byteLength':36},{'buffer':0,'byteOffset':36,'byteLength':"
            "24}],"
            "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3','min':[0,0,"
            "0],'max':[1,1,0]},"
            "{'bufferView':1,'componentType':5126,'count':3,'type':'VEC2'}]}   ",
            image_uri, buffer_uri),
        "'", '"');
}

static void check_gltf(const char *name, const void *data, gssize size) {
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) loaded = open_file(name, data, size, &error);
    g_assert_no_error(error);
    const Mesh *mesh = mesh_of(loaded);
    g_assert_true(mesh->vertex_count == 6 && mesh->submesh_count == 2 && loaded->notes->len == 0);
    g_assert_cmpint(textures_get(&loaded->world->flyweights.textures, mesh_texture(mesh, 1))->width,
                    ==, 3);
    for (size_t i = 0; i < 6; i++) {
        const Vertex *vertex = &mesh->vertices[i];
        g_assert_true(glms_vec3_eqv(vertex->normal, (vec3s){{0, 0, 1}}));
        g_assert_cmpmem(&vertex->colour, 4, (&(Colour){255, 128, 0, 1}), 4);
    }
    g_assert_cmpfloat(mesh->vertices[2].uv.y, ==, 1); // glTF's v runs downwards, and ours up
}

static void test_gltf(void) {
    const float numbers[15] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0};
    g_autofree char *png = scratch_file("my skin.png", "", 0), *image = NULL;
    g_assert_true(image_write_png(png, (Colour[3]){{1, 2, 3, 255}}, 3, 1, NULL));
    g_free(scratch_file("my data.bin", numbers, sizeof numbers));
    g_autofree char *text = gltf_text("'uri':'my%20data.bin',", "my%20skin.png");
    g_autofree char *marked = g_strconcat("\xef\xbb\xbf", text, NULL);
    check_gltf("Sc\u00e8ne.GLTF", marked, -1);

    gsize size = 0;
    g_assert_true(g_file_get_contents(png, &image, &size, NULL));
    g_autofree char *encoded = g_base64_encode((guchar *)image, size);
    g_autofree char *uri = g_strconcat("data:image/png;base64,", encoded, NULL),
                    *json = gltf_text("", uri);
    uint32_t length = strlen(json) / 4 * 4;
    g_autoptr(GByteArray) glb = g_byte_array_new();
    g_byte_array_append(glb, (guint8 *)(uint32_t[]){0x46546c67, 2, 88 + length, length, 0x4e4f534a},
                        20);
    g_byte_array_append(glb, (guint8 *)json, length);
    g_byte_array_append(glb, (guint8 *)(uint32_t[]){60, 0x004e4942}, 8);
    g_byte_array_append(glb, (const guint8 *)numbers, 60);
    check_gltf("scene.GLB", glb->data, glb->len);
    for (guint cut = 1; cut < glb->len - 60; cut += 37) {
        g_autoptr(GError) error = NULL;
        g_assert_null(open_file("cut.glb", glb->data, cut, &error));
        assert_failed(error, BAD_INPUT, "cut.glb");
    }
}

static LoadedWorld *open_with_mtl(const char *library, const void *mtl, gssize size,
                                  GError **error) {
    g_free(scratch_file("m.mtl", mtl, size));
    g_autofree char *obj =
        g_strdup_printf("mtllib %s\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n", library);
    return open_file("with mtl.obj", obj, -1, error);
}

static void test_names_of_textures(void) {
    g_autofree char *png = scratch_file("my paint.png", "", 0);
    g_assert_true(image_write_png(png, &WHITE, 1, 1, NULL));
    static const char *const cases[][2] = {
        {"m.mtl", "newmtl m\nmap_Kd \"my paint.png\"\n"},
        {"m.mtl ", "newmtl m \r\n\tmap_Kd my paint.png \r\n"},
        {"\"m.mtl\"", "\xef\xbb\xbfnewmtl m\nmap_Kd my paint.png"},
        {"C:\\art\\m.mtl", "newmtl m\nmap_Kd C:\\art\\my paint.png\n"},
        {"m.mtl", "map_Kd early.png\nnewmtl m\nmap_Kd /home/ann/my paint.png\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LoadedWorld) loaded = open_with_mtl(cases[i][0], cases[i][1], -1, NULL);
        g_assert_cmpint(mesh_of(loaded)->submesh_count, ==, 2);
        g_assert_true(g_hash_table_size(loaded->files) == 3 &&
                      g_hash_table_contains(loaded->files, png));
    }
    g_autofree char *inner = scratch_file("looks/inner.png", "", 0);
    g_assert_true(image_write_png(inner, &WHITE, 1, 1, NULL));
    g_free(scratch_file("looks/inner.mtl", "newmtl m\nmap_Kd inner.png\n", -1));
    g_autoptr(LoadedWorld) nested = open_with_mtl("looks/inner.mtl", "", 0, NULL);
    g_assert_cmpint(mesh_of(nested)->submesh_count, ==, 2);

    g_autoptr(GError) error = NULL;
    g_assert_null(open_with_mtl("m.mtl", "\xff\xfen\0e\0w\0", 8, &error));
    assert_failed(error, BAD_INPUT, "m.mtl: this is not UTF-8");
}

static void test_dropped_features_are_noted(void) {
    g_autoptr(LoadedWorld) plain =
        open_with_mtl("m.mtl", "newmtl m\nd 1.0\nKe 0 0 0\nKs 0.0 0 0\n", -1, NULL);
    g_assert_cmpuint(plain->notes->len, ==, 0);
    g_autoptr(LoadedWorld) padded = open_with_mtl("m.mtl", "newmtl m\n\0\0", 11, NULL);
    g_assert_cmpuint(padded->notes->len, ==, 0);
    g_autoptr(LoadedWorld) misspelt = open_with_mtl("m.mtl", "newmtl other\n", -1, NULL);
    g_assert_nonnull(strstr(misspelt->notes->pdata[0], "does not define the material 'm'"));
    g_autoptr(LoadedWorld) obj =
        open_with_mtl("m.mtl", "newmtl m\nd .5\nKe 0 1 0\nbump b.png\n", -1, NULL);
    g_assert_cmpstr(obj->notes->pdata[0], ==,
                    "left out transparency, emission, textures other than the base colour");

    g_free(scratch_file("far.bin", (float[15]){0, 0, 0, 1, 0, 0, 0, 1, 0}, 60));
    g_autofree char *text = gltf_text("'uri':'C:/art/far.bin',", "none.png");
    g_autofree char *more = g_strconcat(
        "{\"cameras\":[{}],\"animations\":[],\"extensionsUsed\":[\"EXT_x\"],", text + 1, NULL);
    g_autoptr(LoadedWorld) gltf = open_file("more.gltf", more, -1, NULL);
    g_assert_cmpstr(gltf->notes->pdata[0], ==, "left out cameras");
    g_assert_nonnull(strstr(gltf->notes->pdata[1], "EXT_x"));

    g_autoptr(GError) error = NULL;
    g_assert_null(open_file("comma.gltf", "{\n\"asset\": {},}", -1, &error));
    assert_failed(error, BAD_INPUT, "comma.gltf:2:");
}

// Each node lists the next node as its child `branches` times.
static void assert_assimp_is_contained(int nodes, int branches, const char *words) {
    g_autoptr(GString) text =
        g_string_new("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[");
    for (int i = 1; i < nodes; i++)
        g_string_append_printf(text, branches == 1 ? "{'children':[%d]}," : "{'children':[%d,%d]},",
                               i, i);
    g_autoptr(GError) error = NULL;
    g_assert_null(open_file(
        "nested.gltf", g_strdelimit(g_string_append(text, "{}]}")->str, "'", '"'), -1, &error));
    assert_failed(error, BAD_INPUT, words);
}

static void test_assimp_is_contained(void) {
    assert_assimp_is_contained(200000, 1, "Assimp crashed"); // its stack overflows
    assert_assimp_is_contained(60, 2, "Assimp was stopped"); // it expands 2^60 nodes
}

static void test_object_names_do_not_change_materials(void) {
    g_free(scratch_file("two.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n", -1));
    g_autoptr(LoadedWorld) loaded = open_file(
        "two.obj",
        "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\no a\nf 1 2 3\no b\nusemtl red\nf 1 2 \\\r\n3\n"
        "g c\nf 1 2 3\nusemtl blue\nf 1 2 3\n",
        -1, NULL);
    const Vertex *vertices = mesh_of(loaded)->vertices;
    g_assert_cmpuint(mesh_of(loaded)->vertex_count, ==, 12);
    g_assert_cmpint(vertices[0].colour.b, >, 0);
    g_assert_true(vertices[3].colour.b == 0 && vertices[6].colour.b == 0 &&
                  vertices[9].colour.r == 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/meshes/scale-normals-and-missing-files",
                    test_scale_normals_and_missing_files);
    g_test_add_func("/meshes/two-types-share-one-file", test_two_types_share_one_file);
    g_test_add_func("/meshes/gltf", test_gltf);
    g_test_add_func("/meshes/names-of-textures", test_names_of_textures);
    g_test_add_func("/meshes/dropped-features", test_dropped_features_are_noted);
    g_test_add_func("/meshes/assimp-is-contained", test_assimp_is_contained);
    g_test_add_func("/meshes/object-names", test_object_names_do_not_change_materials);
    return g_test_run();
}
