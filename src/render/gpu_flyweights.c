#include "render/gpu_flyweights.h"

GLuint mesh_vertex_array(const Buffer *vertices) {
    GLuint vertex_array = 0;
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices->id);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          buffer_offset(offsetof(Vertex, position)));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          buffer_offset(offsetof(Vertex, normal)));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex),
                          buffer_offset(offsetof(Vertex, uv)));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex),
                          buffer_offset(offsetof(Vertex, colour)));
    for (GLuint attribute = 0; attribute <= 3; attribute++)
        glEnableVertexAttribArray(attribute);
    return vertex_array;
}

uint32_t material_colour(const TerrainType *type, const Material *material) {
    return (colour_to_word(material->colour) & 0xffffff) | type->liquid << 24;
}

MaterialRow material_row(Intrinsic intrinsic, const Texture *texture, PagePlace place) {
    bool cuts = intrinsic.type->mesh.index != MESH_CUBE.index; // cubes are always opaque
    return (MaterialRow){
        .colour = material_colour(intrinsic.type, intrinsic.material),
        .corner = place.x | place.y << 16,
        .size = texture->width | texture->height << 16,
        .page = place.page | texture->last_level << 16 | cuts << 24,
    };
}

static void upload_meshes(GpuFlyweights *gpu, const Flyweights *flyweights) {
    size_t count = registry_count(&flyweights->meshes.registry);
    g_autofree VertexRange *ranges = g_new(VertexRange, count);
    GLint total = 0;
    for (size_t id = 0; id < count; id++) {
        const Mesh *mesh = meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id});
        ranges[id] = (VertexRange){total, (GLsizei)mesh->vertex_count};
        total += ranges[id].count;
        gpu->parts = MAX(gpu->parts, mesh->submesh_count);
    }
    gpu->vertices = buffer_create(gpu->counter, total * sizeof(Vertex), NULL, GL_STATIC_DRAW);
    for (size_t id = 0; id < count; id++)
        buffer_write(&gpu->vertices, ranges[id].first * sizeof(Vertex),
                     ranges[id].count * sizeof(Vertex),
                     meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id})->vertices);
    for (size_t id = 0; id < gpu->type_count; id++)
        gpu->type_meshes[id] = ranges[types_get(&flyweights->types, (TypeId)id)->mesh.index];
}

static bool upload_materials(GpuFlyweights *gpu, const Flyweights *flyweights,
                             const PagePlace *places, GError **error) {
    size_t count = gpu->type_count * gpu->parts;
    if (count > table_max_rows())
        return fail(error, MACHINE_LIMIT,
                    "%zu types, of up to %d parts, are too many for this driver", gpu->type_count,
                    gpu->parts);
    g_autofree MaterialRow *rows = g_try_new0(MaterialRow, count);
    if (!check_memory(rows, error))
        return false;
    for (size_t id = 0; id < gpu->type_count; id++) {
        Intrinsic intrinsic = flyweights_of(flyweights, (TypeId)id);
        for (int part = 0; part < intrinsic.mesh->submesh_count; part++) {
            TextureId texture = intrinsic_texture(intrinsic, part);
            rows[id * gpu->parts + part] = material_row(
                intrinsic, textures_get(&flyweights->textures, texture), places[texture.index]);
        }
    }
    gpu->materials = table_create(gpu->counter, GL_RGBA32UI, count * sizeof *rows, rows);
    return true;
}

bool gpu_flyweights_create(GpuFlyweights *gpu, const Flyweights *flyweights, MemoryCounter *counter,
                           GError **error) {
    size_t count = types_count(&flyweights->types);
    *gpu = (GpuFlyweights){.type_meshes = memory_allocate(counter, count * sizeof(VertexRange)),
                           .type_count = count,
                           .counter = counter};
    if (!check_memory(gpu->type_meshes, error))
        return false;
    const GPtrArray *textures = flyweights->textures.registry.records;
    g_autofree PagePlace *places = g_new0(PagePlace, textures->len);
    if (!texture_pages_create(&gpu->pages, counter, (const Texture *const *)textures->pdata,
                              (int)textures->len, places))
        return fail(error, MACHINE_LIMIT, "the textures are too large for this driver");
    upload_meshes(gpu, flyweights);
    return upload_materials(gpu, flyweights, places, error);
}

void gpu_flyweights_destroy(GpuFlyweights *gpu) {
    buffer_destroy(&gpu->vertices);
    atlas_destroy(&gpu->pages);
    table_destroy(&gpu->materials);
    memory_free(gpu->counter, gpu->type_meshes, gpu->type_count * sizeof(VertexRange));
    *gpu = (GpuFlyweights){0};
}

void gpu_flyweights_recolour(const GpuFlyweights *gpu, const Flyweights *flyweights,
                             MaterialId id) {
    for (size_t type = 0; type < gpu->type_count; type++) {
        Intrinsic intrinsic = flyweights_of(flyweights, (TypeId)type);
        uint32_t colour = material_colour(intrinsic.type, intrinsic.material);
        for (int part = 0;
             intrinsic.type->material.index == id.index && part < intrinsic.mesh->submesh_count;
             part++)
            buffer_write(&gpu->materials.buffer, (type * gpu->parts + part) * sizeof(MaterialRow),
                         sizeof colour, &colour);
    }
}

void gpu_flyweights_bind(const GpuFlyweights *gpu) {
    table_bind(&gpu->materials, UNIT_MATERIALS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu->pages.id);
}
