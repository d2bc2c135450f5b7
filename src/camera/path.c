#include "camera/path.h"

// These angles are in radians.
static const float OVERVIEW_YAW = 0.26f, LOWEST_PITCH = 0.58f, HIGHEST_PITCH = 0.8f,
                   PITCH_STEP = 0.08f;
static const float FRAME_FILL = 0.95f; // The world fills at most this fraction of the picture.
static const float EYE_HEIGHT = 2.5f;

static bool parse_pose(const char *text, CameraPose *pose) {
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    float numbers[7] = {0}; // The seventh number is optional. It makes the view orthographic.
    if (g_strv_length(parts) != 6 && g_strv_length(parts) != 7)
        return false;
    for (int i = 0; parts[i]; i++) {
        char *end = NULL;
        double number = g_ascii_strtod(g_strstrip(parts[i]), &end);
        if (end == parts[i] || *end || !(fabs(number) <= 1e6))
            return false;
        numbers[i] = (float)number;
    }
    *pose = (CameraPose){.eye = {{numbers[0], numbers[1], numbers[2]}},
                         .target = {{numbers[3], numbers[4], numbers[5]}},
                         .ortho_height = numbers[6]};
    return !parts[6] || numbers[6] >= 0.01f;
}

char *pose_text(CameraPose pose) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%.2f,%.2f,%.2f,%.2f,%.2f,%.2f", pose.eye.x, pose.eye.y, pose.eye.z,
                    pose.target.x, pose.target.y, pose.target.z);
    if (pose.ortho_height > 0)
        g_string_append_printf(text, ",%.2f", pose.ortho_height);
    return g_string_free(text, false);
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
        return fail(error, BAD_INPUT, "--camera %s: the eye and the target are the same point",
                    text);
    return true;
}

static Box framed_box(const World *world) {
    return box_is_empty(world->view_box) ? world_box(world) : world->view_box;
}

// Returns the largest dot product of `direction` with any point of the world.
static float extent_towards(const World *world, vec3s direction) {
    float max = -INFINITY;
    int corner = (direction.x > 0) | (direction.y > 0) << 1 | (direction.z > 0) << 2;
    if (!box_is_empty(world->view_box))
        return glms_vec3_dot(box_corner(world->view_box, corner), direction);
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        Box box = world_chunk(world, slot)->box;
        if (!box_is_empty(box))
            max = fmaxf(max, glms_vec3_dot(box_corner(box, corner), direction));
    }
    // A sample of the props is enough to find their outline. The stride is odd, so that the sample
    // does not pick the same column from every row of a map.
    enum { SAMPLE = 8192 };
    for (size_t i = 0; i < world->props.count; i += world->props.count / SAMPLE | 1) {
        const Object *prop = world_prop(world, i);
        max = fmaxf(max, glms_vec3_dot(box_corner(world_prop_box(world, prop), corner), direction));
    }
    return isinf(max) ? glms_vec3_dot(box_corner(world_box(world), corner), direction) : max;
}

typedef struct {
    float offset, ahead;
} Fit;

// Moves two opposite planes of the view frustum inwards until both touch the world. The planes then
// meet at the closest possible eye position: `offset` along `axis`, and `ahead` along `forward`.
static Fit fit_sides(const World *world, vec3s axis, vec3s forward, float slope) {
    vec3s back = glms_vec3_scale(forward, -slope);
    float high = extent_towards(world, glms_vec3_add(back, axis));
    float low = extent_towards(world, glms_vec3_sub(back, axis));
    return (Fit){(high - low) / 2, -(high + low) / 2 / slope};
}

// Narrows the angle between the two planes until they meet at `ahead`. This centres the world.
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

// Returns a pose that shows the whole world. Sets `needs_more_pitch` if the camera should look down
// more steeply: either the world is a thin band in the picture, or the eye is barely above it.
static CameraPose frame_world(const World *world, float aspect, float yaw, float pitch,
                              bool *needs_more_pitch) {
    float horizontal = cosf(pitch), slope = FRAME_FILL * tanf(CAMERA_FIELD_OF_VIEW / 2);
    CameraPose pose = {.eye = {{sinf(yaw) * horizontal, sinf(pitch), cosf(yaw) * horizontal}}};
    PoseAxes axes = pose_axes(pose);
    float for_width = fit_sides(world, axes.right, axes.forward, slope * aspect).ahead;
    float for_height = fit_sides(world, axes.up, axes.forward, slope).ahead;
    float ahead = fminf(for_width, for_height);
    float right = fit_sides_at(world, axes.right, axes.forward, slope * aspect, ahead).offset;
    float up = fit_sides_at(world, axes.up, axes.forward, slope, ahead).offset;
    pose.eye = glms_vec3_muladds(axes.right, right, glms_vec3_scale(axes.forward, ahead));
    pose.eye = glms_vec3_muladds(axes.up, up, pose.eye);
    // The target is near the middle of the world, so that the camera orbits around the middle.
    Box box = framed_box(world);
    vec3s to_middle = glms_vec3_sub(box_centre(box), pose.eye);
    float distance = hypotf(to_middle.x, to_middle.z);
    pose.target = glms_vec3_muladds(axes.forward, fmaxf(1, distance / horizontal), pose.eye);
    bool is_low = box_size(box).y < 0.7f * fmaxf(box_size(box).x, box_size(box).z);
    *needs_more_pitch =
        for_width < for_height || (is_low && pose.eye.y - box.max.y < 0.2f * distance);
    return pose;
}

static CameraPose overview(const World *world, float aspect, float along) {
    float yaw = OVERVIEW_YAW + GLM_PI_2f * (float)world->front, pitch = LOWEST_PITCH - PITCH_STEP;
    for (bool needs_more_pitch = true; needs_more_pitch && pitch < HIGHEST_PITCH;) {
        pitch += PITCH_STEP;
        frame_world(world, aspect, yaw, pitch, &needs_more_pitch);
    }
    return frame_world(world, aspect, yaw + 2 * GLM_PIf * along, pitch, &(bool){0});
}

static float column_top(const World *world, Box box, int x, int z) {
    int y = (int)box.max.y;
    while (y > (int)box.min.y && world_get(world, (Cell){x, y - 1, z}) == TYPE_AIR)
        y--;
    return (float)y;
}

// The ground path moves east and looks towards the middle. It rises before each obstacle.
static CameraPose ground(const World *world, float along) {
    enum { LOOK_AHEAD = 12, SMALLEST_WALK = 8 };
    Box box = framed_box(world);
    vec3s size = box_size(box);
    vec3s eye = {
        {box.min.x + size.x * (0.05f + 0.8f * along), box.min.y, box.min.z + size.z * 0.75f}};
    Cell at = cell_at_point(eye);
    for (int x = at.x - LOOK_AHEAD; x <= at.x + LOOK_AHEAD; x++)
        for (int z = at.z - 2; z <= at.z + 2; z++)
            eye.y = fmaxf(eye.y, column_top(world, box, x, z) - fabsf((float)x + 0.5f - eye.x));
    eye.y += EYE_HEIGHT;
    if (fmaxf(size.x, size.z) <
        SMALLEST_WALK) { // from inside, the camera would look past the world
        eye.z = box.max.z + EYE_HEIGHT + size.y;
        return (CameraPose){.eye = eye, .target = box_centre(box)};
    }
    return (CameraPose){.eye = eye, .target = glms_vec3_add(eye, (vec3s){{16, -1.5f, -9}})};
}

static CameraPose top(const World *world, float aspect) {
    Box box = framed_box(world);
    vec3s size = box_size(box), middle = box_centre(box);
    // The eye is a whole chunk above the world, because the cells of `lod` can stick out above it.
    vec3s eye = {{middle.x, box.max.y + CHUNK_SIDE, middle.z}};
    return (CameraPose){eye, middle, .ortho_height = fmaxf(0.01f, fmaxf(size.z, size.x / aspect))};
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
