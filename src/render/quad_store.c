#include "render/quad_store.h"

#include "mesher/sift.h"
#include "render/gpu_flyweights.h"

enum { MAX_AT_ONCE = 1024 };   // quads that the index buffer covers
enum { MAX_SIFTED = 3 << 19 }; // indices between draws

// Sifting pays where cells are no larger than this on the screen.
static const float SIFT_PIXELS = 4;

QuadStore quad_store_create(MemoryCounter *once, MemoryCounter *each) {
    static const uint16_t corners[6] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[MAX_AT_ONCE * 6];
    for (size_t i = 0; i < G_N_ELEMENTS(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    QuadStore store = {.counter = each,
                       .quads = heap_create(each, GL_RG32UI, sizeof(Quad)),
                       .node_rows = VECTOR_OF(ChunkRow, each),
                       .indices = buffer_create(once, sizeof indices, indices, GL_STATIC_DRAW),
                       .counts = VECTOR_OF(GLsizei, each),
                       .base_vertices = VECTOR_OF(GLint, each),
                       .offsets = VECTOR_OF(void *, each),

                       .sifted = VECTOR_OF(uint32_t, each)};
    glGenVertexArrays(1, &store.vertex_array);
    return store;
}

void quad_store_destroy(QuadStore *store) {
    glDeleteVertexArrays(1, &store->vertex_array);
    heap_destroy(&store->quads);
    table_destroy(&store->nodes);
    buffer_destroy(&store->indices);
    vector_free(&store->node_rows);
    vector_free(&store->counts);
    vector_free(&store->base_vertices);
    vector_free(&store->offsets);
    vector_free(&store->sifted);
    buffer_destroy(&store->sifted_buffer);
}

bool quad_store_put(QuadStore *store, Node *node, const Vector *quads, bool sift) {
    if (node->row < 0 && quads->count > 0) {
        ChunkRow *row =
            store->node_rows.count < WORLD_MAX_CHUNKS ? vector_push(&store->node_rows) : NULL;
        if (!row)
            return false;
        *row = (ChunkRow){node->origin, 1 << node->level};
        node->row = (int)store->node_rows.count - 1;
    }
    NodeMesh *mesh = &node->mesh;
    for (Facing facing = 0; facing < FACINGS; facing++)
        if (!heap_drop(&store->quads, mesh->address[facing], mesh->reaching[facing][0]))
            return false;
    size_t copied = mesh->copy ? node_mesh_before(mesh, FACINGS) : 0;
    memory_free(store->counter, mesh->copy, copied * sizeof(Quad));
    sift = sift && quads->count > 0;
    mesh->copy =
        sift ? memory_copy(store->counter, quads->items, quads->count * sizeof(Quad)) : NULL;
    store->siftable += (mesh->copy ? quads->count : 0) - copied;
    node_mesh_index(mesh, quads->items, quads->count);
    const Quad *next = quads->items;
    for (Facing facing = 0; facing < FACINGS; facing++) {
        Quad
            renumbered[CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE / 2]; // a checkerboard's, of one facing
        uint32_t count = mesh->reaching[facing][0];
        for (uint32_t i = 0; i < count; i++)
            renumbered[i] = quad_in_slot(*next++, node->row);
        if (!heap_put(&store->quads, renumbered, count, &mesh->address[facing]))
            return false;
    }
    node->meshed = true;
    return true;
}

bool quad_store_settle(QuadStore *store) {
    const Vector *rows = &store->node_rows;
    if (rows->count * sizeof(ChunkRow) > store->nodes.buffer.bytes) {
        table_destroy(&store->nodes);
        store->nodes = table_create(store->counter, GL_RGBA32I,
                                    MIN(rows->capacity, WORLD_MAX_CHUNKS) * sizeof(ChunkRow), NULL);
        store->rows_sent = 0;
    }
    if (rows->count > store->rows_sent)
        buffer_write(&store->nodes.buffer, store->rows_sent * sizeof(ChunkRow),
                     (rows->count - store->rows_sent) * sizeof(ChunkRow),
                     &VECTOR_AT(rows, ChunkRow, store->rows_sent));
    store->rows_sent = rows->count;
    if (!vector_resize(&store->sifted, MIN(MAX_SIFTED, 6 * store->siftable)))
        return false;
    size_t max = FACINGS * rows->count + store->quads.end / MAX_AT_ONCE;
    return vector_resize(&store->counts, max) && vector_resize(&store->base_vertices, max) &&
           vector_resize(&store->offsets, max);
}

static uint32_t address_of(QuadRange range) {
    return range.node->mesh.address[range.facing] + range.first;
}

// Cells that small also lie wholly ahead of the eye, as sifting needs.
static bool is_sifted(QuadRange range) {
    return range.node->mesh.copy && range.cell_pixels <= SIFT_PIXELS;
}

static void draw_whole(QuadStore *store, size_t table, const Vector *ranges) {
    GLsizei *counts = store->counts.items, draws = 0;
    GLint *base_vertices = store->base_vertices.items;
    uint32_t table_rows = store->quads.table_rows;
    for (size_t i = 0; i < ranges->count; i++) {
        QuadRange range = VECTOR_AT(ranges, QuadRange, i);
        if (address_of(range) / table_rows != table || is_sifted(range))
            continue;
        for (uint32_t done = 0; done < range.count; done += MAX_AT_ONCE) {
            counts[draws] = (GLsizei)(6 * MIN(MAX_AT_ONCE, range.count - done));
            base_vertices[draws++] = (GLint)(4 * (address_of(range) % table_rows + done));
        }
    }
    if (draws == 0)
        return;
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->indices.id);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts, GL_UNSIGNED_SHORT, store->offsets.items,
                                  draws, base_vertices);
}

static Projector projector_of(const Node *node, const Camera *camera) {
    Projector projector = {.screen = {{roundf(camera->aspect * (float)camera->pixels_high),
                                       (float)camera->pixels_high}}};
    for (int i = 0; i < 4; i++) {
        vec4s clip =
            i < 3
                ? glms_vec4_scale(camera->clip_from_world.col[i], (float)(1 << node->level))
                : glms_mat4_mulv(camera->clip_from_world, glms_vec4(cell_corner(node->origin), 1));
        *(i < 3 ? &projector.axes[i] : &projector.origin) =
            (vec3s){{(clip.x + clip.w) * projector.screen.x / 2,
                     (clip.y + clip.w) * projector.screen.y / 2, clip.w}};
    }
    return projector;
}

static void draw_indices(QuadStore *store, size_t count) {
    size_t room = store->sifted.count * sizeof(uint32_t);
    if (count == 0)
        return;
    if (store->sifted_buffer.bytes < room) {
        buffer_destroy(&store->sifted_buffer);
        store->sifted_buffer = buffer_create(store->counter, room, NULL, GL_STREAM_DRAW);
    }
    buffer_write(&store->sifted_buffer, 0, count * sizeof(uint32_t), store->sifted.items);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store->sifted_buffer.id);
    glDrawElementsBaseVertex(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, NULL, 0);
}

static void draw_sifted(QuadStore *store, size_t table, const Vector *ranges,
                        const Camera *camera) {
    uint32_t *indices = store->sifted.items, table_rows = store->quads.table_rows;
    size_t count = 0;
    for (size_t i = 0; i < ranges->count; i++) {
        QuadRange range = VECTOR_AT(ranges, QuadRange, i);
        if (address_of(range) / table_rows != table || !is_sifted(range))
            continue;
        if (count + 6 * (size_t)range.count > store->sifted.count) {
            draw_indices(store, count);
            count = 0;
        }
        const NodeMesh *mesh = &range.node->mesh;
        const Quad *quads = mesh->copy + node_mesh_before(mesh, range.facing) + range.first;
        Projector projector = projector_of(range.node, camera);
        count = sift_quads(&projector, quads, range.count, 4 * (address_of(range) % table_rows),
                           indices + count) -
                indices;
    }
    draw_indices(store, count);
}

void quad_store_draw(QuadStore *store, const Vector *ranges, const Camera *camera) {
    table_bind(&store->nodes, UNIT_CHUNKS);
    glBindVertexArray(store->vertex_array);
    for (size_t table = 0; table < store->quads.tables.count; table++) {
        table_bind(&VECTOR_AT(&store->quads.tables, Table, table), UNIT_QUADS);
        draw_whole(store, table, ranges);
        draw_sifted(store, table, ranges, camera);
    }
}
