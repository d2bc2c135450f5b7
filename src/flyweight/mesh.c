#include "flyweight/mesh.h"

#include <string.h>

void mesh_rectangle(Vertex out[6], Facing facing, vec3s centre, vec2s size, Colour colour) {
    static const vec2s corners[6] = {{{0, 0}}, {{1, 0}}, {{0, 1}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
    const FacingAxes *axes = &facing_axes[facing];
    for (int i = 0; i < 6; i++) {
        vec2s uv = corners[i];
        vec3s position =
            glms_vec3_muladds(cell_corner(axes->across), (uv.x - 0.5f) * size.x, centre);
        position = glms_vec3_muladds(cell_corner(axes->up), (uv.y - 0.5f) * size.y, position);
        out[i] = (Vertex){position, cell_corner(axes->normal), uv, colour};
    }
}

static void find_bounds(const Vertex *vertices, size_t count, vec3s *min, vec3s *max) {
    *min = *max = vertices[0].position;
    for (size_t i = 1; i < count; i++) {
        *min = glms_vec3_minv(*min, vertices[i].position);
        *max = glms_vec3_maxv(*max, vertices[i].position);
    }
}

void mesh_fit_to_unit(Vertex *vertices, size_t count) {
    vec3s min, max;
    find_bounds(vertices, count, &min, &max);
    vec3s base = glms_vec3_center(min, max);
    base.y = min.y;
    float longest = fmaxf(glms_vec3_max(glms_vec3_sub(max, min)), FLT_MIN);
    for (size_t i = 0; i < count; i++)
        vertices[i].position = glms_vec3_divs(glms_vec3_sub(vertices[i].position, base), longest);
}

void meshes_init(Meshes *meshes) {
    const vec2s unit = {{1, 1}};
    Vertex cube[FACINGS * 6], quad[6];
    for (Facing facing = 0; facing < FACINGS; facing++) {
        vec3s centre = glms_vec3_scale(cell_corner(facing_axes[facing].normal), 0.5f);
        mesh_rectangle(&cube[6 * facing], facing, centre, unit, NO_VERTEX_COLOUR);
    }
    mesh_rectangle(quad, UP, glms_vec3_zero(), unit, NO_VERTEX_COLOUR);
    registry_init(&meshes->registry, "meshes");
    MeshId id;
    meshes_add(meshes, "cube", &(MeshDesc){.vertices = cube, .vertex_count = 36}, &id, NULL);
    meshes_add(meshes, "quad", &(MeshDesc){quad, 6, .two_sided = true}, &id, NULL);
}

bool meshes_add(Meshes *meshes, const char *name, const MeshDesc *desc, MeshId *id,
                GError **error) {
    size_t count = desc->vertex_count;
    size_t bytes =
        mesh_bytes(&(Mesh){.submesh_count = 1 + desc->texture_count, .vertex_count = count});
    Mesh *mesh = registry_add(&meshes->registry, name, bytes, &id->index, error);
    if (!mesh)
        return false;
    mesh->two_sided = desc->two_sided;
    mesh->submesh_count = 1 + desc->texture_count;
    mesh->vertex_count = count;
    memcpy(mesh->vertices, desc->vertices, count * sizeof(Vertex));
    if (desc->texture_count > 0)
        memcpy(mesh->vertices + count, desc->textures, desc->texture_count * sizeof(TextureId));
    find_bounds(mesh->vertices, count, &mesh->min, &mesh->max);
    for (size_t i = 0; i < count; i++)
        mesh->radius = fmaxf(mesh->radius, glms_vec3_norm(mesh->vertices[i].position));
    return true;
}
