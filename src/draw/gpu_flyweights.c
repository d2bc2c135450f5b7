#include "draw/gpu_flyweights.h"

#include <stb_rect_pack.h>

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
    for (GLuint attribute = 0; attribute <= 2; attribute++)
        glEnableVertexAttribArray(attribute);
    return vertex_array;
}

MaterialRow material_row(Intrinsic intrinsic, PagePlace place) {
    Colour colour = intrinsic.material->colour;
    const Texture *texture = intrinsic.texture;
    return (MaterialRow){
        .colour = colour.r | colour.g << 8 | colour.b << 16 | intrinsic.type->liquid << 24,
        .corner = place.x | place.y << 16,
        .size = texture->width | texture->height << 16,
        .page = place.page | texture->last_level << 16,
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
    }
    gpu->vertices = buffer_create(gpu->ledger, total * sizeof(Vertex), NULL, GL_STATIC_DRAW);
    for (size_t id = 0; id < count; id++)
        buffer_write(&gpu->vertices, ranges[id].first * sizeof(Vertex),
                     ranges[id].count * sizeof(Vertex),
                     meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id})->vertices);
    for (size_t id = 0; id < gpu->type_count; id++)
        gpu->type_meshes[id] = ranges[types_get(&flyweights->types, (TypeId)id)->mesh.index];
}

static const Texture *texture_at(const Textures *textures, size_t index) {
    return textures_get(textures, (TextureId){(uint16_t)index});
}

// Finds every strip a place on square pages of this side. Returns how many pages it used, and
// sets `height` to how far down any of them is filled.
static int pack_strips(const Textures *textures, int side, PagePlace *places, int *height) {
    int left = (int)registry_count(&textures->registry), page = 0;
    g_autofree stbrp_rect *strips = g_new(stbrp_rect, left);
    g_autofree stbrp_node *nodes = g_new(stbrp_node, side);
    for (int i = 0; i < left; i++)
        strips[i] = (stbrp_rect){.id = i,
                                 .w = texture_strip_width(texture_at(textures, i)),
                                 .h = texture_at(textures, i)->height};
    for (*height = 0; left > 0; page++) {
        stbrp_context context;
        stbrp_init_target(&context, side, side, nodes, side);
        stbrp_pack_rects(&context, strips, left);
        int tried = left;
        left = 0;
        for (int i = 0; i < tried; i++) {
            if (!strips[i].was_packed) {
                strips[left++] = strips[i];
                continue;
            }
            places[strips[i].id] = (PagePlace){page, strips[i].x, strips[i].y};
            *height = MAX(*height, strips[i].y + strips[i].h);
        }
    }
    return page;
}

static bool upload_textures(GpuFlyweights *gpu, const Textures *textures, PagePlace *places,
                            GError **error) {
    size_t count = registry_count(&textures->registry);
    int widest = 0;
    for (size_t i = 0; i < count; i++) {
        const Texture *texture = texture_at(textures, i);
        widest = MAX(widest, MAX(texture_strip_width(texture), texture->height));
    }
    GLint largest = 0, most_pages = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    glGetIntegerv(GL_MAX_ARRAY_TEXTURE_LAYERS, &most_pages);
    // Room for everything on one page if the driver allows, with a quarter spare for gaps.
    int roomy = (int)sqrt(1.25 * (double)textures->registry.bytes / sizeof(Colour));
    int side = MAX(widest, MIN(roomy, MIN(largest, 2 * TEXTURE_MAX_SIDE))), height = 0;
    int page_count = pack_strips(textures, side, places, &height);
    if (side > largest || page_count > most_pages)
        return fail(error, MACHINE_CANNOT,
                    "the textures do not fit this driver's %d pages of %dx%d", most_pages, largest,
                    largest);
    gpu->pages = pages_create(gpu->ledger, side, height, page_count, NULL);
    for (size_t i = 0; i < count; i++) {
        const Texture *texture = texture_at(textures, i);
        pages_write(&gpu->pages, places[i].page, places[i].x, places[i].y,
                    texture_strip_width(texture), texture->height, texture->strip);
    }
    return true;
}

bool gpu_flyweights_create(GpuFlyweights *gpu, const Flyweights *flyweights, Ledger *ledger,
                           GError **error) {
    size_t count = types_count(&flyweights->types);
    *gpu = (GpuFlyweights){.type_meshes = memory_take(ledger, count * sizeof(VertexRange)),
                           .type_count = count,
                           .ledger = ledger};
    g_autofree PagePlace *places =
        g_new0(PagePlace, registry_count(&flyweights->textures.registry));
    if (!had_memory(gpu->type_meshes, error) ||
        !upload_textures(gpu, &flyweights->textures, places, error))
        return false;
    upload_meshes(gpu, flyweights);
    g_autofree MaterialRow *rows = g_new(MaterialRow, count);
    for (size_t id = 0; id < count; id++) {
        Intrinsic intrinsic = flyweights_of(flyweights, (TypeId)id);
        rows[id] = material_row(intrinsic, places[intrinsic.material->texture.index]);
    }
    gpu->materials = table_create(ledger, GL_RGBA32UI, count * sizeof *rows, rows);
    return true;
}

void gpu_flyweights_destroy(GpuFlyweights *gpu) {
    buffer_destroy(&gpu->vertices);
    pages_destroy(&gpu->pages);
    table_destroy(&gpu->materials);
    memory_give(gpu->ledger, gpu->type_meshes, gpu->type_count * sizeof(VertexRange));
    *gpu = (GpuFlyweights){0};
}

void gpu_flyweights_bind(const GpuFlyweights *gpu) {
    table_bind(&gpu->materials, UNIT_MATERIALS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu->pages.id);
}
