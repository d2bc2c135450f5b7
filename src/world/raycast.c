#include "world/raycast.h"

#include "base/hash.h"

// Closer than this distance, clearance is measured to single cells and props, not to their boxes.
static const float EXACT_WITHIN = 12;

enum { RAYS = 576 }; // world_best_side() casts this many rays from each side.
static const Hit MISS = {.type = TYPE_AIR, .distance = INFINITY};

// Finds the distances at which the ray enters and leaves the box. Returns false if the ray misses.
static bool clip_to_box(Ray ray, Box box, float *enter, float *leave) {
    *enter = 0;
    *leave = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float a = (box.min.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        float b = (box.max.raw[axis] - ray.origin.raw[axis]) / ray.direction.raw[axis];
        *enter = fmaxf(*enter, fminf(a, b));
        *leave = fminf(*leave, fmaxf(a, b));
    }
    return !box_is_empty(box) && *enter <= *leave;
}

static Hit hit_on_cell(const World *world, Cell cell, Ray ray, float distance) {
    // The face that was hit is the face whose normal points most directly at the hit point.
    vec3s point = glms_vec3_muladds(ray.direction, distance, ray.origin);
    vec3s from_centre = glms_vec3_sub(point, cell_centre(cell));
    Facing side = EAST;
    for (Facing other = WEST; other < FACINGS; other++)
        if (glms_vec3_dot(from_centre, cell_corner(facing_axes[other].normal)) >
            glms_vec3_dot(from_centre, cell_corner(facing_axes[side].normal)))
            side = other;
    TypeId type = world_get(world, cell);
    TextureId texture = flyweights_get(&world->flyweights, type).material->texture;
    return (Hit){type, distance, WHITE, texture, .cell = cell, .outward = facing_axes[side].normal};
}

// This is grid traversal (Amanatides and Woo): each step crosses the nearest cell boundary.
Hit raycast_cells(const World *world, Box box, Ray ray) {
    float distance, leave;
    if (!clip_to_box(ray, box, &distance, &leave))
        return MISS;
    vec3s entry = glms_vec3_muladds(ray.direction, distance, ray.origin);
    entry = glms_vec3_minv(glms_vec3_maxv(entry, box.min), glms_vec3_subs(box.max, 0.5f));
    vec3s cell = cell_corner(cell_at_point(entry));
    while (distance < leave) {
        if (world_get(world, cell_at_point(cell)) != TYPE_AIR)
            return hit_on_cell(world, cell_at_point(cell), ray, distance);
        int crossed = 0;
        distance = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            float direction = ray.direction.raw[axis];
            float boundary = cell.raw[axis] + (direction > 0 ? 1.f : 0.f);
            float reached = (boundary - ray.origin.raw[axis]) / direction;
            if (direction != 0 && reached < distance) {
                distance = reached;
                crossed = axis;
            }
        }
        cell.raw[crossed] += copysignf(1, ray.direction.raw[crossed]);
    }
    return MISS;
}

// Returns the distance along the ray to the triangle, or INFINITY if the ray misses. The test in
// cglm is not used, because its fixed tolerance misses the small triangles of a detailed mesh.
static float intersect_triangle(Ray ray, const Vertex *corners, bool two_sided) {
    vec3s edge1 = glms_vec3_sub(corners[1].position, corners[0].position);
    vec3s edge2 = glms_vec3_sub(corners[2].position, corners[0].position);
    vec3s offset = glms_vec3_sub(ray.origin, corners[0].position);
    vec3s normal = glms_vec3_cross(edge1, edge2), cross = glms_vec3_cross(offset, ray.direction);
    float det = -glms_vec3_dot(ray.direction, normal); // This is positive for a front face.
    float u = glms_vec3_dot(edge2, cross) / det, v = -glms_vec3_dot(edge1, cross) / det;
    float distance = glms_vec3_dot(offset, normal) / det;
    bool hit = (det > 0 || two_sided) && u >= 0 && v >= 0 && u + v <= 1 && distance > 0;
    return hit ? distance : INFINITY;
}

static void intersect_prop(const World *world, const Object *prop, Ray ray, Hit *nearest,
                           GArray *all) {
    vec3s to_centre = glms_vec3_sub(object_position(prop), ray.origin);
    if (glms_vec3_norm(glms_vec3_cross(to_centre, ray.direction)) > world_prop_radius(world, prop))
        return;
    // The direction is not normalised in model space, so distances stay in world units.
    mat4s model_from_world = glms_mat4_inv(object_matrix(prop));
    vec3s origin = glms_mat4_mulv3(model_from_world, ray.origin, 1);
    vec3s direction = glms_mat4_mulv3(model_from_world, ray.direction, 0);
    Intrinsic intrinsic = flyweights_get(&world->flyweights, prop->type);
    for (size_t i = 0; i < intrinsic.mesh->vertex_count; i += 3) {
        const Vertex *corners = &intrinsic.mesh->vertices[i];
        float distance = intersect_triangle((Ray){origin, direction}, corners, world->two_sided);
        // On a flat map, a later prop is drawn on top of an earlier prop.
        if (distance < nearest->distance || ((world->flat || all) && distance < INFINITY)) {
            Colour colour = corners[0].colour, tint = colour_multiply(prop->tint, colour);
            bool one_colour =
                !memcmp(&colour, &corners[1].colour, 4) && !memcmp(&colour, &corners[2].colour, 4);
            tint.a = one_colour ? prop->tint.a : 0;
            TextureId texture = intrinsic_texture(intrinsic, colour.a);
            bool has_holes = textures_get(&world->flyweights.textures, texture)->transparent;
            *nearest = (Hit){prop->type, distance, tint, texture, has_holes, .prop = prop};
            if (all)
                g_array_append_val(all, *nearest);
        }
    }
}

static Hit cast(const World *world, Box cell_box, Ray ray, GArray *all) {
    Hit nearest = raycast_cells(world, cell_box, ray);
    if (all && nearest.type != TYPE_AIR)
        g_array_append_val(all, nearest);
    float enter, leave;
    if (clip_to_box(ray, world->prop_box, &enter, &leave))
        for (size_t i = 0; i < world->props.count; i++)
            intersect_prop(world, world_prop(world, i), ray, &nearest, all);
    return nearest;
}

Hit raycast(const World *world, Box cell_box, Ray ray) {
    return cast(world, cell_box, ray, NULL);
}

GArray *raycast_all(const World *world, Box cell_box, Ray ray) {
    GArray *hits = g_array_new(false, false, sizeof(Hit));
    cast(world, cell_box, ray, hits);
    return hits;
}

// Casts random rays from one side, and measures the variety of the types that they hit. The result
// is the inverse Simpson index: it is N when the rays hit N types equally often.
static float variety_seen_from(const World *world, Box box, int quarter) {
    float yaw = 0.26f + GLM_PI_2f * (float)quarter, away = glms_vec3_norm(box_size(box));
    vec3s direction = glms_vec3_normalize((vec3s){{-sinf(yaw), -0.5f, -cosf(yaw)}});
    int seen[CELL_TYPE_LIMIT] = {0}, hits = 0, squares = 0;
    for (int i = 0; i < RAYS; i++) {
        vec3s fraction = {{hash_unit(0, i, 0), hash_unit(0, i, 1), hash_unit(0, i, 2)}};
        vec3s through = glms_vec3_add(box.min, glms_vec3_mul(box_size(box), fraction));
        Ray ray = {glms_vec3_muladds(direction, -away, through), direction};
        TypeId type = raycast_cells(world, box, ray).type;
        if (type != TYPE_AIR) {
            hits++;
            squares += 2 * seen[type]++ + 1;
        }
    }
    return (float)(hits * hits) / (float)MAX(1, squares);
}

int world_best_side(const World *world) {
    Box box = world_cell_box(world);
    if (world->closed_below || box_is_empty(box))
        return 0;
    // The front of a model faces south, so another side must be much better to be chosen.
    int best = 0;
    float max = 1 + 1.5f * variety_seen_from(world, box, 0);
    for (int quarter = 1; quarter < 4; quarter++) {
        float variety = variety_seen_from(world, box, quarter);
        best = variety > max ? quarter : best;
        max = MAX(max, variety);
    }
    return best;
}

static float clearance_of_cells(const Chunk *chunk, vec3s point, float clearance) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Box whole_row = box_of_cell(cell_step(chunk->origin, (Cell){0, y, z}, 1));
            whole_row.max.x += CHUNK_SIDE - 1;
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
    if (clearance >= EXACT_WITHIN || world->flat)
        return clearance;
    clearance = EXACT_WITHIN;
    for (size_t i = 0; i < world->props.count; i++) {
        const Object *prop = world_prop(world, i);
        if (glms_vec3_distance(object_position(prop), point) - world_prop_radius(world, prop) <
            clearance)
            clearance = fminf(clearance, box_distance(world_prop_box(world, prop), point));
    }
    return clearance;
}

float world_clearance(const World *world, vec3s point) {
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
