#include "io/mesh/mesh_import.h"

#include "io/image.h"
#include "io/input.h"
#include "io/mesh/assimp_files.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>

// What one of the file's materials comes to.
typedef struct {
    bool known;
    vec3s colour;
    uint8_t part;
} Finish;

typedef struct {
    World *world;
    const char *path;
    bool gltf;
    const struct aiScene *scene;
    Finish *finishes;
    MeshDraft *draft;
} Import;

typedef struct {
    const struct aiNode *node;
    mat4s scene_from_parent;
} Visit;

static bool decode_embedded(const Import *import, const char *name, Image *image, GError **error) {
    guint64 index = g_ascii_strtoull(name + 1, NULL, 10);
    // A height of 0 marks a texture that is still a PNG or a JPEG, of `mWidth` bytes.
    if (index >= import->scene->mNumTextures || import->scene->mTextures[index]->mHeight != 0)
        return fail(error, BAD_INPUT, "the embedded texture %s", name);
    const struct aiTexture *texture = import->scene->mTextures[index];
    g_autoptr(GBytes) bytes = g_bytes_new_static(texture->pcData, texture->mWidth);
    return image_decode(bytes, image, error) || input_blame("an embedded texture", error);
}

// Exporters often write a path from the artist's own disk, so look beside the mesh as well.
static char *texture_path(const Import *import, const char *name) {
    g_autofree char *unescaped = import->gltf ? g_uri_unescape_string(name, NULL) : NULL;
    g_autofree char *path = files_beside(import->path, unescaped ? unescaped : name);
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *beside = files_beside(import->path, base);
    bool moved = !g_file_test(path, G_FILE_TEST_EXISTS) && g_file_test(beside, G_FILE_TEST_EXISTS);
    return moved ? g_steal_pointer(&beside) : g_steal_pointer(&path);
}

static bool share_texture(const Import *import, const char *name, bool opaque, TextureId *id,
                          GError **error) {
    bool embedded = name[0] == '*';
    g_autofree char *path = embedded ? g_strdup(import->path) : texture_path(import, name);
    g_autofree char *identity = files_identity(path);
    g_autofree char *key =
        g_strconcat(identity, embedded ? name : "", opaque ? " opaque" : "", NULL);
    Textures *textures = &import->world->flyweights.textures;
    if (registry_find(&textures->registry, key, &id->index))
        return true;
    g_auto(Image) image = {0};
    if (!(embedded ? decode_embedded(import, name, &image, error)
                   : image_read(import->world, path, &image, error)))
        return false;
    Colour *pixels = image.pixels;
    for (size_t i = 0; opaque && i < (size_t)image.width * image.height; i++)
        pixels[i].a = 255;
    return textures_add(textures, key, pixels, image.width, image.height, id, error);
}

// Sets the part that wears the material's texture. It stays 0 if that cannot be read.
static bool find_part(const Import *import, const struct aiMaterial *material, const char *name,
                      Finish *finish, GError **error) {
    struct aiString alpha_mode = {0};
    aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &alpha_mode);
    TextureId id;
    g_autoptr(GError) unread = NULL;
    if (!share_texture(import, name, strcmp(alpha_mode.data, "OPAQUE") == 0, &id, &unread)) {
        input_note(import->world, "drawn without %s", unread->message);
        return check_memory(error_status(unread) == BAD_INPUT, error);
    }
    MeshDraft *draft = import->draft;
    int index = 0;
    while (index < draft->texture_count && draft->textures[index].index != id.index)
        index++;
    if (index == (int)G_N_ELEMENTS(draft->textures))
        return fail(error, BAD_INPUT, "it has more than the limit of %d textures", index);
    draft->textures[index] = id;
    draft->texture_count = MAX(draft->texture_count, index + 1);
    draft->two_sided |= textures_get(&import->world->flyweights.textures, id)->see_through;
    finish->part = (uint8_t)(index + 1);
    return true;
}

static bool read_material(const Import *import, unsigned index, GError **error) {
    const struct aiMaterial *material = import->scene->mMaterials[index];
    Finish *finish = &import->finishes[index];
    finish->known = true;
    struct aiString name;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &name) == aiReturn_SUCCESS &&
        !find_part(import, material, name.data, finish, error))
        return false;
    // In an .mtl file a texture stands in for the colour, which some exporters leave black.
    struct aiColor4D colour = {1, 1, 1, 1};
    if (import->gltf || finish->part == 0)
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    finish->colour = (vec3s){{colour.r, colour.g, colour.b}};
    int two_sided = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    import->draft->two_sided |= two_sided != 0;
    return true;
}

// glTF's colours are linear, and an .mtl file's are as they appear.
static uint8_t channel(const Import *import, float value) {
    value = value > 0 ? fminf(value, 1) : 0;
    if (import->gltf)
        value = value <= 0.0031308f ? 12.92f * value : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
    return (uint8_t)(255 * value + 0.5f);
}

static vec3s vector_of(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

static Vertex read_vertex(const Import *import, const struct aiMesh *mesh, unsigned index,
                          mat4s scene_from_node, mat3s normal_matrix) {
    Finish finish = import->finishes[mesh->mMaterialIndex];
    vec3s colour = finish.colour;
    if (mesh->mColors[0]) {
        struct aiColor4D own = mesh->mColors[0][index];
        colour =
            glms_vec3_mul(import->gltf ? colour : glms_vec3_one(), (vec3s){{own.r, own.g, own.b}});
    }
    Vertex vertex = {.position =
                         glms_mat4_mulv3(scene_from_node, vector_of(mesh->mVertices[index]), 1),
                     .colour = {channel(import, colour.x), channel(import, colour.y),
                                channel(import, colour.z), finish.part}};
    if (mesh->mNormals)
        vertex.normal = glms_mat3_mulv(normal_matrix, vector_of(mesh->mNormals[index]));
    if (mesh->mTextureCoords[0])
        vertex.uv = glms_vec2(vector_of(mesh->mTextureCoords[0][index]));
    return vertex;
}

// Twice the triangle's area, along its normal.
static vec3s area_of(const Vertex *triangle) {
    return glms_vec3_cross(glms_vec3_sub(triangle[1].position, triangle[0].position),
                           glms_vec3_sub(triangle[2].position, triangle[0].position));
}

static bool add_triangles(const Import *import, const struct aiMesh *mesh, mat4s scene_from_node,
                          GError **error) {
    Vector *vertices = &import->draft->vertices;
    mat3s turn = glms_mat4_pick3(scene_from_node);
    mat3s normal_matrix = glms_mat3_transpose(glms_mat3_inv(turn));
    bool mirrored = glms_mat3_det(turn) < 0;
    if (!check_memory(vector_reserve(vertices, vertices->count + 3 * (size_t)mesh->mNumFaces),
                      error))
        return false;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices != 3) // a point or a line
            continue;
        Vertex *triangle = &VECTOR_AT(vertices, Vertex, vertices->count);
        vertices->count += 3;
        for (int i = 0; i < 3; i++) {
            triangle[i] = read_vertex(import, mesh, face->mIndices[mirrored ? 2 - i : i],
                                      scene_from_node, normal_matrix);
            if (!(glms_vec3_norm2(triangle[i].position) < 1e36f))
                return fail(error, BAD_INPUT, "a vertex is not at a finite place");
        }
    }
    return true;
}

// Lists each node that has meshes, with the transform of the node itself.
static bool list_nodes(const struct aiScene *scene, GArray *visits, GError **error) {
    g_array_append_val(visits, ((Visit){scene->mRootNode, glms_mat4_identity()}));
    size_t triangles = 0;
    for (guint i = 0; i < visits->len; i++) {
        Visit visit = g_array_index(visits, Visit, i);
        mat4s rows;
        memcpy(rows.raw, &visit.node->mTransformation, sizeof rows.raw);
        mat4s scene_from_node = glms_mat4_mul(visit.scene_from_parent, glms_mat4_transpose(rows));
        g_array_index(visits, Visit, i).scene_from_parent = scene_from_node;
        for (unsigned child = 0; child < visit.node->mNumChildren; child++)
            g_array_append_val(visits, ((Visit){visit.node->mChildren[child], scene_from_node}));
        for (unsigned mesh = 0; mesh < visit.node->mNumMeshes; mesh++)
            triangles += scene->mMeshes[visit.node->mMeshes[mesh]]->mNumFaces;
    }
    return triangles <= MESH_MAX_TRIANGLES ||
           fail(error, BAD_INPUT, "it has %zu triangles, and the limit is 5 million", triangles);
}

// Gives flat normals to vertices with none. A mesh whose triangles mostly face one way is a sheet.
static bool finish_normals(MeshDraft *draft, GError **error) {
    Vertex *vertices = draft->vertices.items;
    mesh_fit_to_unit(vertices, draft->vertices.count); // so that no area underflows
    double facing[3] = {0}, total = 0;
    for (size_t first = 0; first < draft->vertices.count; first += 3) {
        vec3s area = area_of(&vertices[first]);
        total += glms_vec3_norm(area);
        for (int i = 0; i < 3; i++) {
            facing[i] += area.raw[i];
            vec3s *normal = &vertices[first + i].normal;
            float length = glms_vec3_norm(*normal);
            *normal = length > 0 && length < INFINITY ? *normal : area;
            length = glms_vec3_norm(*normal);
            *normal = length > 0 ? glms_vec3_divs(*normal, length) : (vec3s){{0, 1, 0}};
        }
    }
    draft->two_sided |= hypot(facing[0], hypot(facing[1], facing[2])) > total / 2;
    return total > 0 || fail(error, BAD_INPUT, "its triangles have no area");
}

static bool read_scene(const Import *import, GError **error) {
    g_autoptr(GArray) visits = g_array_new(false, false, sizeof(Visit));
    if (!list_nodes(import->scene, visits, error))
        return false;
    for (guint i = 0; i < visits->len; i++) {
        Visit visit = g_array_index(visits, Visit, i);
        for (unsigned m = 0; m < visit.node->mNumMeshes; m++) {
            const struct aiMesh *mesh = import->scene->mMeshes[visit.node->mMeshes[m]];
            if ((!import->finishes[mesh->mMaterialIndex].known &&
                 !read_material(import, mesh->mMaterialIndex, error)) ||
                !add_triangles(import, mesh, visit.scene_from_parent, error))
                return false;
        }
    }
    return import->draft->vertices.count == 0 || finish_normals(import->draft, error);
}

bool mesh_import(World *world, const char *path, MeshDraft *draft, GError **error) {
    unsigned steps =
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_TransformUVCoords;
    const struct aiScene *scene = assimp_files_import(world, path, steps, error);
    if (!scene)
        return false;
    g_autofree Finish *finishes = g_new0(Finish, scene->mNumMaterials);
    Import import = {world, path, !files_has_extension(path, ".obj"), scene, finishes, draft};
    bool ok = read_scene(&import, error) || input_blame(path, error);
    aiReleaseImport(scene);
    return ok;
}
