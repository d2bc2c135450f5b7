#include "mesher/triangles.h"

#include "mesher/quads.h"

static void add_rectangle(const World *world, Quad quad, Vertex *out) {
    QuadParts parts = quad_unpack(quad);
    const FacingAxes *axes = &facing_axes[parts.facing];
    vec2s size = {{(float)parts.width, (float)parts.height}};
    vec3s centre =
        box_centre(box_of_cell(cell_step(world_chunk(world, parts.slot)->origin, parts.at, 1)));
    centre = glms_vec3_muladds(glms_vec3_abs(cell_corner(axes->across)), (size.x - 1) / 2, centre);
    centre = glms_vec3_muladds(glms_vec3_abs(cell_corner(axes->up)), (size.y - 1) / 2, centre);
    centre = glms_vec3_muladds(cell_corner(axes->normal), 0.5f, centre);
    Colour paint = flyweights_of(&world->flyweights, parts.type).material->colour;
    paint.a = 0;
    mesh_rectangle(out, parts.facing, centre, size, paint);
}

bool triangles_of_world(const World *world, Vector *vertices, GError **error) {
    Vector quads = VECTOR_OF(Quad, NULL);
    PaddedChunk chunk;
    bool ok = true;
    for (size_t slot = 0; ok && slot < world->chunks.count; slot++) {
        padded_copy(&chunk, world, slot);
        ok =
            check_memory(mesh_merged(&chunk, false, &quads), error) &&
            (2 * quads.count <= MESH_MAX_TRIANGLES ||
             fail(error, BAD_INPUT, "as a mesh it has more than the limit of 5 million triangles"));
    }
    size_t first = vertices->count;
    ok = ok && check_memory(vector_resize(vertices, first + 6 * quads.count), error);
    for (size_t i = 0; ok && i < quads.count; i++)
        add_rectangle(world, VECTOR_AT(&quads, Quad, i),
                      &VECTOR_AT(vertices, Vertex, first + 6 * i));
    vector_free(&quads);
    return ok;
}
