#include "render/quad_store.h"

#include "gfx/calls.h"
#include "gfx/driver.h"
#include "mesher/small_triangles.h"
#include "render/gpu_flyweights.h"

enum { QUAD_VERTICES = 6, MAX_INDICES_PER_CALL = 3 << 19 };

// In a longer draw than this, Mesa's softpipe driver starts gl_VertexID again from the beginning.
enum { MAX_VERTICES_PER_DRAW = 4096 / QUAD_VERTICES * QUAD_VERTICES };

// Testing each triangle saves time only where a cell is at most this many pixels wide.
static const float SMALL_CELL_PIXELS = 4;

QuadStore quad_store_create(const ModeSetup *setup, bool thorough) {
    MemoryCounter *counter = setup->instance_bytes;
    QuadStore store = {.setup = setup,
                       .thorough = thorough,
                       .quads = heap_create(counter),
                       .nodes = {GL_RGBA32I, .counter = counter},
                       .firsts = VECTOR_OF(GLint, counter),
                       .counts = VECTOR_OF(GLsizei, counter),
                       .indices = VECTOR_OF(uint32_t, counter)};
    glGenVertexArrays(1, &store.vertex_array);
    return store;
}

void quad_store_destroy(QuadStore *store) {
    glDeleteVertexArrays(1, &store->vertex_array);
    heap_destroy(&store->quads);
    data_texture_destroy(&store->nodes);
    vector_free(&store->firsts);
    vector_free(&store->counts);
    vector_free(&store->indices);
    buffer_destroy(&store->index_buffer);
}

// Gives the node the next row of the table of nodes. Returns false if a quad could not name that
// row.
static bool add_node(QuadStore *store, Node *node) {
    size_t limit = world_chunk_limit(store->setup->world);
    if (store->node_count == limit)
        return false;
    if (store->node_count == store->nodes.capacity)
        data_texture_resize(&store->nodes, MIN(2 * store->node_count, limit));
    data_texture_write(&store->nodes, store->node_count, 1,
                       &(ChunkPlacement){node->origin, 1 << node->level});
    node->row = (int)store->node_count++;
    return true;
}

bool quad_store_put(QuadStore *store, Node *node, const Vector *quads, bool test_triangles) {
    MemoryCounter *counter = store->setup->instance_bytes;
    if (node->row < 0 && quads->count > 0 && !add_node(store, node))
        return false;
    NodeMesh *mesh = &node->mesh;
    for (Facing facing = 0; facing < FACINGS; facing++)
        if (!heap_free(&store->quads, mesh->address[facing], mesh->quads_above[facing][0]))
            return false;
    size_t copied = mesh->copy ? node_mesh_offset(mesh, FACINGS) : 0;
    memory_free(counter, mesh->copy, copied * sizeof(Quad));
    mesh->copy = test_triangles && quads->count > 0
                     ? memory_copy(counter, quads->items, quads->count * sizeof(Quad))
                     : NULL;
    node_mesh_index(mesh, quads->items, quads->count);
    // A checkerboard has the most quads of one facing: one for every second cell.
    g_autofree Quad *renumbered =
        g_try_new(Quad, MIN(quads->count + 1, CHUNK_SIDE * CHUNK_SIDE * CHUNK_SIDE / 2));
    const Quad *next = quads->items;
    uint32_t borrowed_bits = quad_borrowed_bits(store->setup->world);
    for (Facing facing = 0; facing < FACINGS; facing++) {
        uint32_t count = mesh->quads_above[facing][0];
        for (uint32_t i = 0; renumbered && i < count; i++)
            renumbered[i] = quad_in_slot(*next++, node->row, borrowed_bits);
        if (!renumbered || !heap_store(&store->quads, renumbered, count, &mesh->address[facing]))
            return false;
    }
    node->meshed = true;
    return true;
}

bool quad_store_finish(QuadStore *store) {
    size_t max_draws =
        FACINGS * store->node_count + store->quads.end / (MAX_VERTICES_PER_DRAW / QUAD_VERTICES);
    return vector_resize(
               &store->indices,
               MIN(MAX_INDICES_PER_CALL, store->thorough ? 6 * (size_t)store->quads.end : 0)) &&
           vector_resize(&store->firsts, max_draws) && vector_resize(&store->counts, max_draws);
}

static size_t texture_of(const QuadStore *store, QuadRange range) {
    return range.node->mesh.address[range.facing] / store->quads.texture_items;
}

static uint32_t first_vertex_of(const QuadStore *store, QuadRange range) {
    return QUAD_VERTICES *
           (range.node->mesh.address[range.facing] % store->quads.texture_items + range.first);
}

// Cells that are this small are always in front of the camera, which the triangle test needs.
static bool has_small_cells(QuadRange range) {
    return range.node->mesh.copy && range.cell_pixels <= SMALL_CELL_PIXELS;
}

static void draw_without_indices(QuadStore *store, size_t texture, const Vector *ranges) {
    GLint *firsts = store->firsts.items;
    GLsizei *counts = store->counts.items, draws = 0;
    for (size_t i = 0; i < ranges->count; i++) {
        QuadRange range = VECTOR_AT(ranges, QuadRange, i);
        if (texture_of(store, range) != texture)
            continue;
        GLint first = (GLint)first_vertex_of(store, range);
        for (GLsizei left = (GLsizei)(QUAD_VERTICES * range.count), step = 0; left > 0;
             left -= step, first += step) {
            // Each draw has a cost in the driver, so a range that continues the last draw joins it.
            if (draws == 0 || firsts[draws - 1] + counts[draws - 1] != first ||
                counts[draws - 1] == MAX_VERTICES_PER_DRAW) {
                firsts[draws] = first;
                counts[draws++] = 0;
            }
            step = MIN(left, MAX_VERTICES_PER_DRAW - counts[draws - 1]);
            counts[draws - 1] += step;
        }
    }
    if (draws > 0 && store->setup->driver->multi_draw) {
        glMultiDrawArrays(GL_TRIANGLES, firsts, counts, draws);
        return;
    }
    for (GLsizei i = 0; i < draws; i++) {
        glDrawArrays(GL_TRIANGLES, firsts[i], counts[i]);
        calls_add((CallCounts){.instances = counts[i] / QUAD_VERTICES - 1});
    }
}

static PixelProjection projection_of(const Node *node, const Camera *camera) {
    PixelProjection projection = {.screen = {{roundf(camera->aspect * (float)camera->pixels_high),
                                              (float)camera->pixels_high}}};
    for (int i = 0; i < 4; i++) {
        vec4s clip =
            i < 3
                ? glms_vec4_scale(camera->clip_from_world.col[i], (float)(1 << node->level))
                : glms_mat4_mulv(camera->clip_from_world, glms_vec4(cell_corner(node->origin), 1));
        *(i < 3 ? &projection.axes[i] : &projection.origin) =
            (vec3s){{(clip.x + clip.w) * projection.screen.x / 2,
                     (clip.y + clip.w) * projection.screen.y / 2, clip.w}};
    }
    return projection;
}

static void draw_indices(QuadStore *store, size_t count) {
    size_t bytes = store->indices.count * sizeof(uint32_t);
    if (count == 0)
        return;
    // WebGL allows indices only in a buffer that was first bound as an index buffer.
    if (store->index_buffer.bytes < bytes) {
        buffer_destroy(&store->index_buffer);
        GLuint id = 0;
        glGenBuffers(1, &id);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, id);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)bytes, NULL, GL_STREAM_DRAW);
        store->index_buffer = buffer_adopt(store->setup->instance_bytes, id, bytes);
    }
    buffer_write(&store->index_buffer, 0, count * sizeof(uint32_t), store->indices.items);
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, NULL);
}

// Writes the indices of both triangles of each quad, and returns the end of them.
static uint32_t *list_all_triangles(uint32_t vertex, uint32_t quads, uint32_t *out) {
    for (uint32_t i = 0; i < quads; i++, vertex += QUAD_VERTICES, out += 6)
        memcpy(out,
               (uint32_t[]){vertex, vertex + 1, vertex + 2, vertex + 2, vertex + 1, vertex + 3},
               6 * sizeof *out);
    return out;
}

// Draws either the ranges with small cells or all the other ranges, through a list of indices.
static void draw_with_indices(QuadStore *store, size_t texture, const Vector *ranges,
                              const Camera *camera, bool small_cells) {
    uint32_t *indices = store->indices.items, *end = indices;
    for (size_t i = 0; i < ranges->count; i++) {
        QuadRange range = VECTOR_AT(ranges, QuadRange, i);
        if (texture_of(store, range) != texture || has_small_cells(range) != small_cells)
            continue;
        if ((size_t)(end - indices) + 6 * (size_t)range.count > store->indices.count) {
            draw_indices(store, end - indices);
            end = indices;
        }
        if (small_cells) {
            const NodeMesh *mesh = &range.node->mesh;
            const Quad *quads = mesh->copy + node_mesh_offset(mesh, range.facing) + range.first;
            PixelProjection projection = projection_of(range.node, camera);
            projection.subpixel = store->setup->driver->subpixel;
            end = cull_small_triangles(&projection, quads, range.count,
                                       first_vertex_of(store, range), end);
        } else {
            end = list_all_triangles(first_vertex_of(store, range), range.count, end);
        }
    }
    draw_indices(store, end - indices);
}

void quad_store_draw(QuadStore *store, const Vector *ranges, const Camera *camera) {
    data_texture_bind(&store->nodes, UNIT_CHUNKS);
    glBindVertexArray(store->vertex_array);
    for (size_t texture = 0; texture < store->quads.textures.count; texture++) {
        data_texture_bind(&VECTOR_AT(&store->quads.textures, DataTexture, texture), UNIT_QUADS);
        // With indices, the vertex shader runs for four vertices of a quad instead of six. That is
        // worth an upload in each frame if the CPU also runs the shader.
        if (store->thorough) {
            draw_with_indices(store, texture, ranges, camera, false);
            draw_with_indices(store, texture, ranges, camera, true);
        } else {
            draw_without_indices(store, texture, ranges);
        }
    }
}
