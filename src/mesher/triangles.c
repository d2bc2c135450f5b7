#include "mesher/triangles.h"

#include "mesher/quads.h"

static void add_rectangle(const World *world, Quad quad, Vertex *out) {
    UnpackedQuad unpacked = quad_unpack(quad);
    const FacingAxes *axes = &facing_axes[unpacked.facing];
    vec2s size = {{(float)unpacked.width, (float)unpacked.height}};
    vec3s centre = box_centre(
        box_of_cell(cell_step(world_chunk(world, unpacked.slot)->origin, unpacked.at, 1)));
    centre = glms_vec3_muladds(glms_vec3_abs(cell_corner(axes->across)), (size.x - 1) / 2, centre);
    centre = glms_vec3_muladds(glms_vec3_abs(cell_corner(axes->up)), (size.y - 1) / 2, centre);
    centre = glms_vec3_muladds(cell_corner(axes->normal), 0.5f, centre);
    Colour colour = flyweights_get(&world->flyweights, unpacked.type).material->colour;
    colour.a = 0; // The alpha of a vertex colour is its submesh.
    mesh_rectangle(out, unpacked.facing, centre, size, colour);
}

bool triangles_of_world(const World *world, Vector *vertices, GError **error) {
    Vector quads = VECTOR_OF(Quad, NULL);
    PaddedChunk chunk;
    bool ok = true;
    for (size_t slot = 0; ok && slot < world->chunks.count; slot++) {
        padded_copy(&chunk, world, slot);
        ok = check_memory(mesh_merged(&chunk, false, &quads), error) &&
             (2 * quads.count <= MESH_MAX_TRIANGLES ||
              fail(error, BAD_INPUT, "the model has more than the limit of 5 million triangles"));
    }
    size_t first = vertices->count;
    ok = ok && check_memory(vector_resize(vertices, first + 6 * quads.count), error);
    for (size_t i = 0; ok && i < quads.count; i++)
        add_rectangle(world, VECTOR_AT(&quads, Quad, i),
                      &VECTOR_AT(vertices, Vertex, first + 6 * i));
    vector_free(&quads);
    return ok;
}
