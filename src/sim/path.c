#include "sim/path.h"

#include <string.h>

static const float OVERVIEW_YAW = 0.26f, OVERVIEW_PITCH = 0.58f; // radians
static const float FRAME_FILL = 0.95f;                           // of the picture, at most
static const float EYE_HEIGHT = 2.5f;

static bool parse_pose(const char *text, Camera *camera) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    if (g_strv_length(parts) != 6)
        return false;
    float numbers[6];
    for (int i = 0; i < 6; i++) {
        char *end = NULL;
        double number = g_ascii_strtod(g_strstrip(parts[i]), &end);
        if (end == parts[i] || *end || !(fabs(number) <= 1e6))
            return false;
        numbers[i] = (float)number;
    }
    *camera = (Camera){.eye = {{numbers[0], numbers[1], numbers[2]}},
                       .target = {{numbers[3], numbers[4], numbers[5]}}};
    return true;
}

bool path_parse(const char *text, CameraPath *path, GError **error) {
    static const char *const names[PATH_POSES] = {"overview", "ground", "top"};
    for (path->kind = 0; path->kind < PATH_POSES; path->kind++)
        if (strcmp(text, names[path->kind]) == 0)
            return true;
    g_auto(GStrv) poses = g_strsplit(text, ":", 2);
    if (!poses[0] || !parse_pose(poses[0], &path->from) ||
        !parse_pose(poses[poses[1] ? 1 : 0], &path->to))
        return fail(error, BAD_INPUT,
                    "--camera takes overview, ground, top, x,y,z,tx,ty,tz or POSE:POSE, not '%s'",
                    text);
    if (glms_vec3_distance(path->from.eye, path->from.target) < 1e-3f ||
        glms_vec3_distance(path->to.eye, path->to.target) < 1e-3f)
        return fail(error, BAD_INPUT, "--camera %s: the eye is on its own target", text);
    return true;
}

// How far the world reaches in a direction.
static float reach(const World *world, vec3s direction) {
    float most = -INFINITY;
    int corner = (direction.x > 0) | (direction.y > 0) << 1 | (direction.z > 0) << 2;
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        Box box = world_chunk(world, slot)->box;
        if (!box_is_empty(box))
            most = fmaxf(most, glms_vec3_dot(box_corner(box, corner), direction));
    }
    // A sample of the props outlines them well enough, however many there are.
    enum { SAMPLE = 4096 };
    for (size_t i = 0; i < world->props.count; i += 1 + world->props.count / SAMPLE) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        most = fmaxf(most, glms_vec3_dot(object_place(prop), direction) +
                               world_prop_radius(world, prop) * glms_vec3_norm(direction));
    }
    return most;
}

// Slides two opposite sides of the view in until both touch the world. They meet at `aside`
// along `axis` and `ahead` along `forward`, which is the nearest that the eye can be.
static void fit_sides(const World *world, vec3s axis, vec3s forward, float slope, float *aside,
                      float *ahead) {
    vec3s back = glms_vec3_scale(forward, -slope);
    float high = reach(world, glms_vec3_add(back, axis));
    float low = reach(world, glms_vec3_sub(back, axis));
    *aside = (high - low) / 2;
    *ahead = -(high + low) / 2 / slope;
}

static Camera overview(const World *world, float aspect, float along) {
    float yaw = OVERVIEW_YAW + 2 * GLM_PIf * along, level = cosf(OVERVIEW_PITCH);
    Camera camera = {.eye = {{sinf(yaw) * level, sinf(OVERVIEW_PITCH), cosf(yaw) * level}}};
    CameraAxes axes = camera_axes(camera);
    float slope = FRAME_FILL * tanf(CAMERA_FIELD_OF_VIEW / 2), right, up, ahead[2];
    fit_sides(world, axes.right, axes.forward, slope * aspect, &right, &ahead[0]);
    fit_sides(world, axes.up, axes.forward, slope, &up, &ahead[1]);
    camera.eye = glms_vec3_muladds(axes.up, up, glms_vec3_scale(axes.right, right));
    camera.eye = glms_vec3_muladds(axes.forward, fminf(ahead[0], ahead[1]), camera.eye);
    // Aim at the spot on the line of sight above the world's middle, so an orbit turns about it.
    vec3s to_middle = glms_vec3_sub(box_centre(world_box(world)), camera.eye);
    float distance = fmaxf(1, hypotf(to_middle.x, to_middle.z) / level);
    camera.target = glms_vec3_muladds(axes.forward, distance, camera.eye);
    return camera;
}

static float column_top(const World *world, Box box, int x, int z) {
    int y = (int)box.most.y;
    while (y > (int)box.least.y && world_get(world, (Cell){x, y - 1, z}) == TYPE_AIR)
        y--;
    return (float)y;
}

// Walks east, climbing ahead of whatever is in the way, and looks towards the middle.
static Camera ground(const World *world, float along) {
    enum { LOOK_AHEAD = 12 };
    Box box = world_box(world);
    vec3s size = box_size(box);
    vec3s eye = {
        {box.least.x + size.x * (0.05f + 0.8f * along), box.least.y, box.least.z + size.z * 0.75f}};
    Cell at = cell_holding(eye);
    for (int x = at.x - LOOK_AHEAD; x <= at.x + LOOK_AHEAD; x++)
        for (int z = at.z - 2; z <= at.z + 2; z++)
            eye.y = fmaxf(eye.y, column_top(world, box, x, z) - fabsf((float)x + 0.5f - eye.x));
    eye.y += EYE_HEIGHT;
    return (Camera){.eye = eye, .target = glms_vec3_add(eye, (vec3s){{16, -1.5f, -9}})};
}

static Camera top(const World *world, float aspect) {
    Box box = world_box(world);
    vec3s size = box_size(box), middle = box_centre(box);
    return (Camera){.eye = {{middle.x, box.most.y + 1, middle.z}},
                    .target = middle,
                    .map_height = fmaxf(size.z, size.x / aspect)};
}

Camera path_camera(const CameraPath *path, const World *world, float aspect, float along) {
    switch (path->kind) {
    case PATH_OVERVIEW:
        return overview(world, aspect, along);
    case PATH_GROUND:
        return ground(world, along);
    case PATH_TOP:
        return top(world, aspect);
    default:
        return camera_between(path->from, path->to, along);
    }
}
