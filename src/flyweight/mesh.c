#include "flyweight/mesh.h"

#include "flyweight/facing.h"

static vec3s direction(Cell step) {
    return (vec3s){{(float)step.x, (float)step.y, (float)step.z}};
}

void meshes_init(Meshes *meshes) {
    static const vec2s corners[6] = {{{0, 0}}, {{1, 0}}, {{0, 1}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
    Vertex cube[FACINGS * 6];
    for (size_t i = 0; i < G_N_ELEMENTS(cube); i++) {
        const FacingAxes *axes = &facing_axes[i / 6];
        vec2s uv = corners[i % 6];
        vec3s position = glms_vec3_scale(direction(axes->normal), 0.5f);
        position = glms_vec3_muladds(direction(axes->across), uv.x - 0.5f, position);
        position = glms_vec3_muladds(direction(axes->up), uv.y - 0.5f, position);
        cube[i] = (Vertex){position, direction(axes->normal), uv};
    }
    registry_init(&meshes->registry, "meshes");
    MeshId id;
    meshes_add(meshes, "cube", cube, G_N_ELEMENTS(cube), &id, NULL);
}

bool meshes_add(Meshes *meshes, const char *name, const Vertex *vertices, size_t count, MeshId *id,
                GError **error) {
    Mesh *mesh = registry_add(&meshes->registry, name, sizeof(Mesh) + count * sizeof(Vertex),
                              &id->index, error);
    if (!mesh)
        return false;
    mesh->vertex_count = count;
    for (size_t i = 0; i < count; i++) {
        mesh->vertices[i] = vertices[i];
        mesh->radius = fmaxf(mesh->radius, glms_vec3_norm(vertices[i].position));
    }
    return true;
}
