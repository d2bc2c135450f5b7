// Turns the scene that Assimp has parsed into one mesh.
#include "io/image.h"
#include "io/input.h"
#include "io/mesh/assimp.h"

#include <assimp/material.h>

typedef struct {
    bool known;
    vec3s colour;
    uint8_t submesh; // the number of its texture in the mesh, or 0 if it has no texture
} FileMaterial;

typedef struct {
    const MeshSource *source;
    const struct aiScene *scene;
    FileMaterial *materials;
    ImportedMesh *mesh;
} Import;

typedef struct {
    const struct aiNode *node;
    mat4s scene_from_node;
} PlacedNode;

static bool decode_embedded(const Import *import, const char *name, Image *image, GError **error) {
    guint64 index = g_ascii_strtoull(name + 1, NULL, 10);
    // A height of 0 marks a texture that is still a PNG or a JPEG, of `mWidth` bytes.
    if (index >= import->scene->mNumTextures || import->scene->mTextures[index]->mHeight != 0)
        return fail(error, BAD_INPUT, "the embedded texture %s", name);
    const struct aiTexture *texture = import->scene->mTextures[index];
    g_autoptr(GBytes) bytes = g_bytes_new_static(texture->pcData, texture->mWidth);
    return image_decode(bytes, IMAGE_COLOUR, image, error) ||
           fail_at(error, "an embedded texture: ");
}

static bool share_texture(const Import *import, const char *name, bool opaque, TextureId *id,
                          GError **error) {
    bool embedded = name[0] == '*';
    g_autofree char *path =
        embedded ? g_strdup(import->source->path) : assimp_find_file(import->source, name);
    g_autofree char *identity = files_identity(path);
    g_autofree char *key =
        g_strconcat(identity, embedded ? name : "", opaque ? " opaque" : "", NULL);
    Textures *textures = &import->source->loaded->world->flyweights.textures;
    if (registry_find(&textures->registry, key, &id->index))
        return true;
    g_auto(Image) image = {0};
    if (!(embedded ? decode_embedded(import, name, &image, error)
                   : image_read(import->source->loaded, path, IMAGE_COLOUR, &image, error)))
        return false;
    Colour *pixels = image.pixels;
    for (size_t i = 0; opaque && i < (size_t)image.width * image.height; i++)
        pixels[i].a = 255;
    return textures_add(textures, key, pixels, image.width, image.height, id, error);
}

// Adds the material's texture to the mesh. A texture that cannot be read only causes a note.
static bool add_texture(const Import *import, const struct aiMaterial *material, const char *name,
                        FileMaterial *converted, GError **error) {
    struct aiString alpha_mode = {0};
    aiGetMaterialString(material, "$mat.gltf.alphaMode", 0, 0, &alpha_mode);
    TextureId id;
    g_autoptr(GError) unread = NULL;
    if (!share_texture(import, name, strcmp(alpha_mode.data, "OPAQUE") == 0, &id, &unread)) {
        input_note(import->source->loaded, "the mesh is drawn without %s", unread->message);
        return check_memory(error_status(unread) == BAD_INPUT, error);
    }
    ImportedMesh *mesh = import->mesh;
    int index = 0;
    while (index < mesh->texture_count && mesh->textures[index].index != id.index)
        index++;
    if (index == (int)G_N_ELEMENTS(mesh->textures))
        return fail(error, BAD_INPUT, "the mesh has more than the limit of %d textures", index);
    mesh->textures[index] = id;
    mesh->texture_count = MAX(mesh->texture_count, index + 1);
    mesh->two_sided |=
        textures_get(&import->source->loaded->world->flyweights.textures, id)->transparent;
    converted->submesh = (uint8_t)(index + 1);
    return true;
}

static bool read_material(const Import *import, unsigned index, GError **error) {
    const struct aiMaterial *material = import->scene->mMaterials[index];
    FileMaterial *converted = &import->materials[index];
    converted->known = true;
    for (int type = aiTextureType_SPECULAR; type <= aiTextureType_UNKNOWN; type++)
        input_left_out(import->source->loaded,
                       type != aiTextureType_BASE_COLOR &&
                           aiGetMaterialTextureCount(material, type),
                       "textures other than the base colour");
    struct aiString name;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE_DIFFUSE(0), &name) == aiReturn_SUCCESS &&
        !add_texture(import, material, name.data, converted, error))
        return false;
    // In an .mtl file, a texture replaces the colour, because some exporters leave that black.
    struct aiColor4D colour = {1, 1, 1, 1};
    if (!import->source->is_obj || converted->submesh == 0)
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    converted->colour = (vec3s){{colour.r, colour.g, colour.b}};
    int two_sided = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    import->mesh->two_sided |= two_sided != 0;
    return true;
}

// Converts one colour channel to sRGB. glTF stores linear colours, but .mtl files store sRGB.
static uint8_t to_srgb(const Import *import, float value) {
    value = value > 0 ? fminf(value, 1) : 0;
    if (!import->source->is_obj)
        value = value <= 0.0031308f ? 12.92f * value : 1.055f * powf(value, 1 / 2.4f) - 0.055f;
    return (uint8_t)(255 * value + 0.5f);
}

static vec3s vector_of(struct aiVector3D vector) {
    return (vec3s){{vector.x, vector.y, vector.z}};
}

static Vertex read_vertex(const Import *import, const struct aiMesh *mesh, unsigned index,
                          mat4s scene_from_node, mat3s normal_matrix) {
    FileMaterial converted = import->materials[mesh->mMaterialIndex];
    vec3s colour = converted.colour;
    if (mesh->mColors[0]) {
        struct aiColor4D own = mesh->mColors[0][index];
        colour = glms_vec3_mul(import->source->is_obj ? glms_vec3_one() : colour,
                               (vec3s){{own.r, own.g, own.b}});
    }
    Vertex vertex = {.position =
                         glms_mat4_mulv3(scene_from_node, vector_of(mesh->mVertices[index]), 1),
                     .colour = {to_srgb(import, colour.x), to_srgb(import, colour.y),
                                to_srgb(import, colour.z), converted.submesh}};
    if (mesh->mNormals)
        vertex.normal = glms_mat3_mulv(normal_matrix, vector_of(mesh->mNormals[index]));
    if (mesh->mTextureCoords[0])
        vertex.uv = glms_vec2(vector_of(mesh->mTextureCoords[0][index]));
    return vertex;
}

// Returns the triangle's normal, with a length of twice the triangle's area.
static vec3s area_of(const Vertex *triangle) {
    return glms_vec3_cross(glms_vec3_sub(triangle[1].position, triangle[0].position),
                           glms_vec3_sub(triangle[2].position, triangle[0].position));
}

static bool add_triangles(const Import *import, const struct aiMesh *mesh, mat4s scene_from_node,
                          GError **error) {
    Vector *vertices = &import->mesh->vertices;
    mat3s linear = glms_mat4_pick3(scene_from_node);
    mat3s normal_matrix = glms_mat3_transpose(glms_mat3_inv(linear));
    bool mirrored = glms_mat3_det(linear) < 0;
    if (!check_memory(vector_reserve(vertices, vertices->count + 3 * (size_t)mesh->mNumFaces),
                      error))
        return false;
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        input_left_out(import->source->loaded, face->mNumIndices != 3, "points and lines");
        if (face->mNumIndices != 3)
            continue;
        Vertex *triangle = &VECTOR_AT(vertices, Vertex, vertices->count);
        vertices->count += 3;
        for (int i = 0; i < 3; i++) {
            triangle[i] = read_vertex(import, mesh, face->mIndices[mirrored ? 2 - i : i],
                                      scene_from_node, normal_matrix);
            if (!(glms_vec3_norm2(triangle[i].position) < 1e36f))
                return fail(error, BAD_INPUT, "the position of a vertex is not a finite number");
        }
    }
    return true;
}

static PlacedNode place_node(const struct aiNode *node, mat4s scene_from_parent) {
    mat4s rows; // Assimp stores a matrix row by row, and cglm stores it column by column
    memcpy(rows.raw, &node->mTransformation, sizeof rows.raw);
    return (PlacedNode){node, glms_mat4_mul(scene_from_parent, glms_mat4_transpose(rows))};
}

static bool list_nodes(const struct aiScene *scene, GArray *nodes, GError **error) {
    PlacedNode root = place_node(scene->mRootNode, glms_mat4_identity());
    g_array_append_val(nodes, root);
    size_t triangles = 0;
    for (guint i = 0; i < nodes->len; i++) {
        PlacedNode parent = g_array_index(nodes, PlacedNode, i);
        for (unsigned c = 0; c < parent.node->mNumChildren; c++) {
            PlacedNode child = place_node(parent.node->mChildren[c], parent.scene_from_node);
            g_array_append_val(nodes, child);
        }
        for (unsigned m = 0; m < parent.node->mNumMeshes; m++)
            triangles += scene->mMeshes[parent.node->mMeshes[m]]->mNumFaces;
    }
    return triangles <= MESH_MAX_TRIANGLES ||
           fail(error, BAD_INPUT, "the mesh has %zu triangles, and the limit is 5 million",
                triangles);
}

// Gives each vertex that has no normal the normal of its triangle. If most triangles face the same
// way, the mesh is an open surface that can be seen from behind, so it is marked as two-sided.
static bool finish_normals(ImportedMesh *mesh, GError **error) {
    Vertex *vertices = mesh->vertices.items;
    mesh_fit_to_unit(vertices, mesh->vertices.count); // so that no area underflows
    double facing[3] = {0}, total = 0;
    for (size_t first = 0; first < mesh->vertices.count; first += 3) {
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
    mesh->two_sided |= hypot(facing[0], hypot(facing[1], facing[2])) > total / 2;
    return total > 0 || fail(error, BAD_INPUT, "the triangles of the mesh have no area");
}

bool assimp_flatten(const MeshSource *source, const struct aiScene *scene, ImportedMesh *result,
                    GError **error) {
    g_autofree FileMaterial *materials = g_new0(FileMaterial, scene->mNumMaterials);
    const Import *import = &(Import){source, scene, materials, result};
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(PlacedNode));
    if (!list_nodes(import->scene, nodes, error))
        return false;
    for (guint i = 0; i < nodes->len; i++) {
        PlacedNode placed = g_array_index(nodes, PlacedNode, i);
        for (unsigned m = 0; m < placed.node->mNumMeshes; m++) {
            const struct aiMesh *mesh = import->scene->mMeshes[placed.node->mMeshes[m]];
            if ((!import->materials[mesh->mMaterialIndex].known &&
                 !read_material(import, mesh->mMaterialIndex, error)) ||
                !add_triangles(import, mesh, placed.scene_from_node, error))
                return false;
        }
    }
    return result->vertices.count == 0 || finish_normals(result, error);
}
