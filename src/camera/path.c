#include "camera/path.h"

#include <string.h>

// In radians.
static const float OVERVIEW_YAW = 0.26f, LOWEST_PITCH = 0.58f, HIGHEST_PITCH = 0.8f,
                   PITCH_STEP = 0.08f;
static const float FRAME_FILL = 0.95f; // of the picture, at most
static const float EYE_HEIGHT = 2.5f;

static bool parse_pose(const char *text, CameraPose *camera) {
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
    *camera = (CameraPose){.eye = {{numbers[0], numbers[1], numbers[2]}},
                           .target = {{numbers[3], numbers[4], numbers[5]}}};
    return true;
}

bool path_parse(const char *text, CameraPath *path, GError **error) {
    static const char *const names[PATH_POSES] = {NULL, "overview", "ground", "top"};
    for (path->kind = PATH_OVERVIEW; path->kind < PATH_POSES; path->kind++)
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

static Box framed_box(const World *world) {
    return box_is_empty(world->map_box) ? world_box(world) : world->map_box;
}

// How far the world reaches in a direction.
static float reach(const World *world, vec3s direction) {
    float max = -INFINITY;
    int corner = (direction.x > 0) | (direction.y > 0) << 1 | (direction.z > 0) << 2;
    if (!box_is_empty(world->map_box))
        return glms_vec3_dot(box_corner(world->map_box, corner), direction);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        Box box = world_chunk(world, slot)->box;
        if (!box_is_empty(box))
            max = fmaxf(max, glms_vec3_dot(box_corner(box, corner), direction));
    }
    // A sample of the props outlines them well enough, however many there are. An odd stride does
    // not fall into step with the rows of a map.
    enum { SAMPLE = 8192 };
    for (size_t i = 0; i < world->props.count; i += world->props.count / SAMPLE | 1) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        max = fmaxf(max, glms_vec3_dot(box_corner(world_prop_box(world, prop), corner), direction));
    }
    return isinf(max) ? glms_vec3_dot(box_corner(world_box(world), corner), direction) : max;
}

typedef struct {
    float aside, ahead;
} Fit;

// Slides two opposite sides of the view in until both touch the world. They meet at `aside`
// along `axis` and `ahead` along `forward`, which is the nearest that the eye can be.
static Fit fit_sides(const World *world, vec3s axis, vec3s forward, float slope) {
    vec3s back = glms_vec3_scale(forward, -slope);
    float high = reach(world, glms_vec3_add(back, axis));
    float low = reach(world, glms_vec3_sub(back, axis));
    return (Fit){(high - low) / 2, -(high + low) / 2 / slope};
}

// Narrows the sides until they meet as far back as `ahead`, which centres the world between them.
static Fit fit_sides_at(const World *world, vec3s axis, vec3s forward, float slope, float ahead) {
    Fit fit = fit_sides(world, axis, forward, slope);
    for (int halving = 1; halving <= 6 && fit.ahead > ahead; halving++) {
        Fit narrower = fit_sides(world, axis, forward, slope * (1 - 1 / (float)(1 << halving)));
        if (narrower.ahead >= ahead) {
            fit = narrower;
            slope *= 1 - 1 / (float)(1 << halving);
        }
    }
    return fit;
}

// Sets `cramped` if a steeper view would do better: the world is a thin band across the picture,
// or the eye is barely above it.
static CameraPose frame(const World *world, float aspect, float yaw, float pitch, bool *cramped) {
    float level = cosf(pitch), slope = FRAME_FILL * tanf(CAMERA_FIELD_OF_VIEW / 2);
    CameraPose camera = {.eye = {{sinf(yaw) * level, sinf(pitch), cosf(yaw) * level}}};
    PoseAxes axes = pose_axes(camera);
    float for_width = fit_sides(world, axes.right, axes.forward, slope * aspect).ahead;
    float for_height = fit_sides(world, axes.up, axes.forward, slope).ahead;
    float ahead = fminf(for_width, for_height);
    camera.eye = glms_vec3_scale(axes.forward, ahead);
    camera.eye = glms_vec3_muladds(
        axes.right, fit_sides_at(world, axes.right, axes.forward, slope * aspect, ahead).aside,
        camera.eye);
    camera.eye = glms_vec3_muladds(
        axes.up, fit_sides_at(world, axes.up, axes.forward, slope, ahead).aside, camera.eye);
    // Aim at the spot on the line of sight above the world's middle, so an orbit turns about it.
    Box box = framed_box(world);
    vec3s to_middle = glms_vec3_sub(box_centre(box), camera.eye);
    float away = hypotf(to_middle.x, to_middle.z);
    camera.target = glms_vec3_muladds(axes.forward, fmaxf(1, away / level), camera.eye);
    bool squat = box_size(box).y < 0.7f * fmaxf(box_size(box).x, box_size(box).z);
    *cramped = for_width < for_height || (squat && camera.eye.y - box.max.y < 0.2f * away);
    return camera;
}

static CameraPose overview(const World *world, float aspect, float along) {
    float yaw = OVERVIEW_YAW + GLM_PI_2f * (float)world->front, pitch = LOWEST_PITCH - PITCH_STEP;
    for (bool cramped = true; cramped && pitch < HIGHEST_PITCH;) {
        pitch += PITCH_STEP;
        frame(world, aspect, yaw, pitch, &cramped);
    }
    return frame(world, aspect, yaw + 2 * GLM_PIf * along, pitch, &(bool){0});
}

static float column_top(const World *world, Box box, int x, int z) {
    int y = (int)box.max.y;
    while (y > (int)box.min.y && world_get(world, (Cell){x, y - 1, z}) == TYPE_AIR)
        y--;
    return (float)y;
}

// Walks east, climbing ahead of whatever is in the way, and looks towards the middle.
static CameraPose ground(const World *world, float along) {
    enum { LOOK_AHEAD = 12 };
    Box box = framed_box(world);
    vec3s size = box_size(box);
    vec3s eye = {
        {box.min.x + size.x * (0.05f + 0.8f * along), box.min.y, box.min.z + size.z * 0.75f}};
    Cell at = cell_holding(eye);
    for (int x = at.x - LOOK_AHEAD; x <= at.x + LOOK_AHEAD; x++)
        for (int z = at.z - 2; z <= at.z + 2; z++)
            eye.y = fmaxf(eye.y, column_top(world, box, x, z) - fabsf((float)x + 0.5f - eye.x));
    eye.y += EYE_HEIGHT;
    return (CameraPose){.eye = eye, .target = glms_vec3_add(eye, (vec3s){{16, -1.5f, -9}})};
}

static CameraPose top(const World *world, float aspect) {
    Box box = framed_box(world);
    vec3s size = box_size(box), middle = box_centre(box);
    return (CameraPose){
        .eye = {{middle.x, box.max.y + CHUNK_SIDE, middle.z}}, // clear of coarse cells too

        .target = middle,
        .map_height = fmaxf(0.01f, fmaxf(size.z, size.x / aspect))};
}

PathKind path_kind(const CameraPath *path, const World *world) {
    return path->kind != PATH_DEFAULT ? path->kind : world->flat ? PATH_TOP : PATH_OVERVIEW;
}

CameraPose path_pose(const CameraPath *path, const World *world, float aspect, float along) {
    switch (path_kind(path, world)) {
    case PATH_OVERVIEW:
        return overview(world, aspect, along);
    case PATH_GROUND:
        return ground(world, along);
    case PATH_TOP:
        return top(world, aspect);
    default:
        return pose_between(path->from, path->to, along);
    }
}
