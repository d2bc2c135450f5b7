#include "sim/camera_controller.h"

CameraController controller_create(const World *world, CameraPose pose) {
    float diagonal = glms_vec3_norm(box_size(world_box(world)));
    return (CameraController){world, .before = pose, .now = pose, .speed = 2.5f * sqrtf(diagonal)};
}

// Lifts a flying camera out of a terrain, because the inside of a terrain is not drawn.
static CameraPose above_ground(const World *world, CameraPose pose) {
    static const float MARGIN = 0.4f;
    if (!world->closed_below || pose.ortho_height > 0)
        return pose;
    float height = fmaxf(pose.eye.y, 1);
    for (int corner = 0; corner < 4; corner++) {
        vec3s probe = {{pose.eye.x + (corner & 1 ? MARGIN : -MARGIN), height - MARGIN,
                        pose.eye.z + (corner & 2 ? MARGIN : -MARGIN)}};
        for (Cell cell = cell_at_point(probe); world_get(world, cell) != TYPE_AIR; cell.y++)
            height = (float)cell.y + 1 + MARGIN;
    }
    return pose_fly(pose, (vec3s){{0, height - pose.eye.y, 0}});
}

static CameraPose at_walker(const CameraController *controller, CameraPose pose) {
    enum { TARGET_DISTANCE = 24 }; // After the walk, the camera will orbit a point this far ahead.
    vec3s eye = {{controller->walker.feet.x, controller->walker.eye_y, controller->walker.feet.z}};
    return (CameraPose){eye, glms_vec3_muladds(pose_axes(pose).forward, TARGET_DISTANCE, eye), 0};
}

// Sets the pose at once, without waiting for a tick. The previous pose moves too, so that the
// interpolation between the two poses stays smooth.
static void set_pose(CameraController *controller, CameraPose pose) {
    pose = controller->walking ? pose : above_ground(controller->world, pose);
    vec3s moved = glms_vec3_sub(controller->now.eye, controller->before.eye);
    controller->before = controller->now = pose;
    controller->before.eye = glms_vec3_sub(pose.eye, moved);
    controller->before.target = glms_vec3_sub(pose.target, moved);
}

// The walk starts at the cell in the centre of the picture.
static bool switch_walking(CameraController *controller, GError **error) {
    const World *world = controller->world;
    if (world->flat)
        return fail(error, BAD_INPUT, "You cannot walk on a flat map.");
    controller->walking = !controller->walking;
    if (!controller->walking)
        return true;
    Ray view = pose_ray(controller->now, 1, glms_vec2_zero());
    Hit hit = raycast_cells(world, world_cell_box(world), view);
    controller->walker =
        walker_start(world, hit.type != TYPE_AIR ? cell_centre(hit.cell) : controller->now.target);
    vec3s right = pose_axes(controller->now).right;
    controller->before = controller->now =
        at_walker(controller, (CameraPose){.target = {{right.z, -0.1f, -right.x}}});
    return true;
}

bool controller_do(CameraController *controller, Action action, GError **error) {
    static CameraPose (*const drags[])(CameraPose, vec2s) = {
        [ACTION_ORBIT] = pose_orbit, [ACTION_LOOK] = pose_look, [ACTION_PAN] = pose_pan};
    if (action.kind == ACTION_TOGGLE_WALK)
        return switch_walking(controller, error);
    if (action.kind <= ACTION_PAN) {
        ActionKind kind = controller->walking ? ACTION_LOOK : action.kind;
        set_pose(controller, drags[kind](controller->now, action.drag));
    } else if (action.kind == ACTION_ZOOM && !controller->walking) {
        set_pose(controller, pose_zoom(controller->now, action.factor));
    } else if (action.kind == ACTION_SET_POSE) {
        controller->walking = false;
        controller->before = controller->now = action.camera;
    } else if (action.kind == ACTION_MOVE) {
        controller->thrust = action.thrust;
    }
    return true;
}

void controller_tick(CameraController *controller) {
    vec3s thrust = controller->thrust;
    controller->before = controller->now;
    if (controller->walking) {
        vec3s right = pose_axes(controller->now).right;
        vec3s direction = {
            {right.x * thrust.x + right.z * thrust.z, 0, right.z * thrust.x - right.x * thrust.z}};
        float speed = fminf(fmaxf(fabsf(thrust.x), fabsf(thrust.z)), 2);
        WalkInput input = {glms_vec3_scale_as(direction, speed), thrust.y > 0, thrust.y < 0};
        walker_tick(&controller->walker, controller->world, input);
        CameraPose moved = at_walker(controller, controller->now);
        if (!glms_vec3_eqv(moved.eye, controller->now.eye))
            controller->now = moved;
    } else if (glms_vec3_norm2(thrust) > 0) {
        vec3s step = glms_vec3_scale(thrust, controller->speed / TICKS_PER_SECOND);
        controller->now = above_ground(controller->world, pose_fly(controller->now, step));
    }
}
