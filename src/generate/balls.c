#include "generate/balls.h"

// Divides each face of a cube into squares, and then moves every vertex onto a sphere.
static void build_ball(Vertex *out, int detail) {
    float step = 1 / (float)detail;
    for (int i = 0; i < FACINGS * detail * detail; i++, out += 6) {
        Facing facing = (Facing)(i % FACINGS);
        const FacingAxes *axes = &facing_axes[facing];
        int column = i / FACINGS % detail, row = i / FACINGS / detail;
        float u = ((float)column + 0.5f) * step - 0.5f, v = ((float)row + 0.5f) * step - 0.5f;
        vec3s centre = glms_vec3_scale(cell_corner(axes->normal), 0.5f);
        centre = glms_vec3_muladds(cell_corner(axes->across), u, centre);
        centre = glms_vec3_muladds(cell_corner(axes->up), v, centre);
        mesh_rectangle(out, facing, centre, (vec2s){{step, step}}, NO_VERTEX_COLOUR);
        for (int corner = 0; corner < 6; corner++) {
            out[corner].normal = glms_vec3_normalize(out[corner].position);
            out[corner].position = glms_vec3_scale(out[corner].normal, 0.45f);
        }
    }
}

World *balls_generate(int count, int detail, GError **error) {
    g_autoptr(World) world = world_new();
    size_t vertex_count = (size_t)6 * FACINGS * detail * detail;
    g_autofree Vertex *vertices = g_new(Vertex, vertex_count);
    build_ball(vertices, detail);
    MeshDesc desc = {.vertices = vertices, .vertex_count = vertex_count};
    MeshId mesh;
    TypeId type;
    bool ok = meshes_add(&world->flyweights.meshes, "ball", &desc, &mesh, error) &&
              flyweights_define(&world->flyweights, "ball", mesh, (Colour){230, 140, 60, 255},
                                TEXTURE_BLANK, &type, error);
    for (int i = 0, side = (int)ceil(sqrt(count)); ok && i < count; i++) {
        Object ball =
            object_make(type, glms_translate_make(cell_corner((Cell){i % side, 0, i / side})));
        ok = world_add_prop(world, &ball, error);
    }
    return ok && world_finish_loading(world, error) ? g_steal_pointer(&world) : NULL;
}
