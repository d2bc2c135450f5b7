#include "draw/quad_store.h"

#include "draw/gpu_flyweights.h"

enum { MOST_AT_ONCE = 1024 }; // quads that the index buffer covers

QuadStore quad_store_create(Ledger *once, Ledger *each) {
    static const uint16_t corners[6] = {0, 1, 2, 2, 1, 3};
    uint16_t indices[MOST_AT_ONCE * 6];
    for (size_t i = 0; i < G_N_ELEMENTS(indices); i++)
        indices[i] = (uint16_t)(i / 6 * 4 + corners[i % 6]);
    QuadStore store = {.ledger = each,
                       .quads = heap_create(each, GL_RG32UI, sizeof(Quad)),
                       .node_rows = VECTOR_OF(ChunkRow, each),
                       .indices = buffer_create(once, sizeof indices, indices, GL_STATIC_DRAW),
                       .counts = VECTOR_OF(GLsizei, each),
                       .base_vertices = VECTOR_OF(GLint, each),
                       .offsets = VECTOR_OF(void *, each)};
    glGenVertexArrays(1, &store.vertex_array);
    glBindVertexArray(store.vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, store.indices.id);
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
}

bool quad_store_put(QuadStore *store, Node *node, const Vector *quads) {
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
        store->nodes = table_create(store->ledger, GL_RGBA32I,
                                    MIN(rows->capacity, WORLD_MAX_CHUNKS) * sizeof(ChunkRow), NULL);
        store->rows_sent = 0;
    }
    if (rows->count > store->rows_sent)
        buffer_write(&store->nodes.buffer, store->rows_sent * sizeof(ChunkRow),
                     (rows->count - store->rows_sent) * sizeof(ChunkRow),
                     &VECTOR_AT(rows, ChunkRow, store->rows_sent));
    store->rows_sent = rows->count;
    size_t most = FACINGS * rows->count + store->quads.end / MOST_AT_ONCE;
    return vector_resize(&store->counts, most) && vector_resize(&store->base_vertices, most) &&
           vector_resize(&store->offsets, most);
}

void quad_store_draw(QuadStore *store, const Vector *ranges) {
    GLsizei *counts = store->counts.items;
    GLint *base_vertices = store->base_vertices.items;
    uint32_t table_rows = store->quads.table_rows;
    table_bind(&store->nodes, UNIT_CHUNKS);
    glBindVertexArray(store->vertex_array);
    for (size_t table = 0; table < store->quads.tables.count; table++) {
        GLsizei draws = 0;
        for (size_t i = 0; i < ranges->count; i++) {
            QuadRange range = VECTOR_AT(ranges, QuadRange, i);
            for (uint32_t done = 0; range.address / table_rows == table && done < range.count;
                 done += MOST_AT_ONCE) {
                counts[draws] = (GLsizei)(6 * MIN(MOST_AT_ONCE, range.count - done));
                base_vertices[draws++] = (GLint)(4 * (range.address % table_rows + done));
            }
        }
        if (draws == 0)
            continue;
        table_bind(&VECTOR_AT(&store->quads.tables, Table, table), UNIT_QUADS);
        glMultiDrawElementsBaseVertex(GL_TRIANGLES, counts, GL_UNSIGNED_SHORT, store->offsets.items,
                                      draws, base_vertices);
    }
}
