#include "world/probe.h"

// Within this distance of a chunk's box, clearance is measured to the cells themselves.
static const float EXACT_WITHIN = 12;

static const Hit MISS = {.type = TYPE_AIR, .distance = INFINITY};

// The stretch of the ray that lies inside the box. False if there is none.
static bool clip_to_box(Ray ray, Box box, float *enter, float *leave) {
    *enter = 0;
    *leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float a = (box.least.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        float b = (box.most.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        *enter = fmaxf(*enter, fminf(a, b));
        *leave = fminf(*leave, fmaxf(a, b));
    }
    return !box_is_empty(box) && *enter < *leave;
}

// Steps from cell to cell, always across the nearest wall.
static Hit cast_at_cells(const World *world, Box box, Ray ray) {
    float distance, leave;
    if (!clip_to_box(ray, box, &distance, &leave))
        return MISS;
    vec3s entry = glms_vec3_muladds(ray.direction, distance, ray.origin);
    entry = glms_vec3_minv(glms_vec3_maxv(entry, box.least), glms_vec3_subs(box.most, 0.5f));
    vec3s cell = cell_corner(cell_holding(entry));
    while (distance < leave) {
        TypeId type = world_get(world, cell_holding(cell));
        if (type != TYPE_AIR)
            return (Hit){type, distance, WHITE};
        int crossed = 0;
        distance = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float heading = ray.direction.raw[axis];
            float wall = cell.raw[axis] + (heading > 0 ? 1.f : 0.f);
            float reached = (wall - ray.origin.raw[axis]) / heading;
            if (heading != 0 && reached < distance) {
                distance = reached;
                crossed = axis;
            }
        }
        cell.raw[crossed] += copysignf(1, ray.direction.raw[crossed]);
    }
    return MISS;
}

static void cast_at_prop(const World *world, const Object *prop, Ray ray, Hit *nearest) {
    vec3s to_centre = glms_vec3_sub(object_place(prop), ray.origin);
    if (glms_vec3_norm(glms_vec3_cross(to_centre, ray.direction)) > world_prop_radius(world, prop))
        return;
    // The direction is not normalised again, so distances along it stay in world units.
    mat4s model_from_world = glms_mat4_inv(object_matrix(prop));
    vec3s origin = glms_mat4_mulv3(model_from_world, ray.origin, 1);
    vec3s direction = glms_mat4_mulv3(model_from_world, ray.direction, 0);
    const Mesh *mesh = flyweights_of(&world->flyweights, prop->type).mesh;
    for (size_t i = 0; i < mesh->vertex_count; i += 3) {
        vec3s a = mesh->vertices[i].position, b = mesh->vertices[i + 1].position;
        vec3s c = mesh->vertices[i + 2].position;
        float distance;
        if (glm_ray_triangle(origin.raw, direction.raw, a.raw, b.raw, c.raw, &distance) &&
            distance < nearest->distance)
            *nearest = (Hit){prop->type, distance, prop->tint};
    }
}

Hit probe_ray(const World *world, Box cell_box, Ray ray) {
    Hit nearest = cast_at_cells(world, cell_box, ray);
    float enter, leave;
    if (clip_to_box(ray, world->prop_box, &enter, &leave))
        for (size_t i = 0; i < world->props.count; i++)
            cast_at_prop(world, &VECTOR_AT(&world->props, Object, i), ray, &nearest);
    return nearest;
}

static float clearance_of_cells(const Chunk *chunk, vec3s point, float clearance) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Box whole_row = box_of_cell(cell_step(chunk->origin, (Cell){0, y, z}, 1));
            whole_row.most.x += CHUNK_SIDE - 1;
            Row row = chunk->filled.rows[y][z];
            if (!row || box_distance(whole_row, point) >= clearance)
                continue;
            for (; row; row &= row - 1) {
                Cell cell = cell_step(chunk->origin, (Cell){row_first(row), y, z}, 1);
                clearance = fminf(clearance, box_distance(box_of_cell(cell), point));
            }
        }
    return clearance;
}

static float clearance_of_props(const World *world, vec3s point) {
    float clearance = box_distance(world->prop_box, point);
    if (clearance >= EXACT_WITHIN)
        return clearance;
    clearance = EXACT_WITHIN;
    for (size_t i = 0; i < world->props.count; i++) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        float to_centre = glms_vec3_distance(object_place(prop), point);
        clearance = fminf(clearance, to_centre - world_prop_radius(world, prop));
    }
    return fmaxf(clearance, 0);
}

float probe_clearance(const World *world, vec3s point) {
    float clearance = clearance_of_props(world, point);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        float distance = box_distance(chunk->box, point);
        if (distance >= clearance)
            continue;
        clearance = distance >= EXACT_WITHIN
                        ? distance
                        : clearance_of_cells(chunk, point, fminf(clearance, EXACT_WITHIN));
    }
    return clearance;
}
