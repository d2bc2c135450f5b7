#include "flyweight/shapes.h"

#include "base/hash.h"

#include <string.h>

enum { MAX_RINGS = 10, MAX_SIDES = 7 };

// A ring is one horizontal circle of a shape. Its colour is used up to the next ring.
typedef struct {
    float radius, height;
    Colour colour;
} Ring;

typedef struct {
    const char *name;
    int sides;
    float roughness;       // A corner moves randomly by up to this fraction of the radius.
    Ring rings[MAX_RINGS]; // The rings go upwards. The last ring has radius 0.
} Shape;

// Leaves and stone are light grey here, because the type's colour is multiplied by these colours.
// clang-format off
#define BARK {235, 120, 130, 0}
#define GREY(level) {level, level, level, 0}
static const Shape shapes[] = {
    {"pine", 6, 0.08f, {{0.05f, 0, BARK}, {0.05f, 0.16f, GREY(150)}, {0.31f, 0.16f, GREY(215)},
                        {0.12f, 0.46f, GREY(170)}, {0.23f, 0.44f, GREY(235)}, {0.08f, 0.71f, GREY(190)},
                        {0.15f, 0.69f, GREY(255)}, {0, 1, GREY(255)}}},
    {"oak", 6, 0.14f, {{0.06f, 0, BARK}, {0.045f, 0.3f, GREY(180)}, {0.29f, 0.36f, GREY(215)},
                       {0.39f, 0.6f, GREY(240)}, {0.27f, 0.87f, GREY(255)}, {0, 1, GREY(255)}}},
    {"rock", 5, 0.3f, {{0.4f, 0, GREY(215)}, {0.48f, 0.22f, GREY(235)}, {0.27f, 0.5f, GREY(255)},
                       {0, 0.58f, GREY(255)}}},
    {"mound", 7, 0.16f, {{0.5f, 0, GREY(235)}, {0.33f, 0.2f, GREY(245)}, {0.15f, 0.34f, GREY(255)},
                         {0, 0.37f, GREY(255)}}},
};
// clang-format on

static const Shape *find_shape(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
        if (strcmp(shapes[i].name, name) == 0)
            return &shapes[i];
    return NULL;
}

bool shape_exists(const char *name) {
    return find_shape(name) != NULL;
}

// Each ring is rotated by half a side from the ring below, so that the surface has flat triangles.
static vec3s corner(const Shape *shape, int ring, int side) {
    float jitter = 1 + shape->roughness * (2 * hash_unit(1, ring, side % shape->sides) - 1);
    float angle =
        2 * GLM_PIf * ((float)(side % shape->sides) + 0.5f * (float)ring) / (float)shape->sides;
    float radius = shape->rings[ring].radius * jitter;
    return (vec3s){{radius * cosf(angle), shape->rings[ring].height, -radius * sinf(angle)}};
}

static Vertex *add_triangle(Vertex *out, vec3s a, vec3s b, vec3s c, Colour colour) {
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
    const vec3s corners[3] = {a, b, c};
    for (int i = 0; i < 3; i++)
        *out++ = (Vertex){corners[i], normal, {{corners[i].x + 0.5f, corners[i].z + 0.5f}}, colour};
    return out;
}

bool shape_add(Meshes *meshes, const char *name, MeshId *id, GError **error) {
    const Shape *shape = find_shape(name);
    Vertex vertices[MAX_RINGS * MAX_SIDES * 6], *end = vertices;
    for (int ring = 0; shape->rings[ring].radius > 0; ring++)
        for (int side = 0; side < shape->sides; side++) {
            Colour colour = shape->rings[ring].colour;
            vec3s next = corner(shape, ring, side + 1), above = corner(shape, ring + 1, side);
            end = add_triangle(end, corner(shape, ring, side), next, above, colour);
            if (shape->rings[ring + 1].radius > 0)
                end = add_triangle(end, above, next, corner(shape, ring + 1, side + 1), colour);
        }
    return meshes_add(meshes, name,
                      &(MeshDesc){.vertices = vertices, .vertex_count = end - vertices}, id, error);
}
