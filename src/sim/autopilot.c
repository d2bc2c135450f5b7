#include "sim/autopilot.h"

#include "base/hash.h"
#include "sim/tools.h"

enum { TICKS_PER_GOAL = 240, TICKS_PER_TOOL = 45, TICKS_PER_DRAG = 16 };

static const float CRUISING_HEIGHT = 20, PITCH = -0.6f;

// Turns slowly towards a goal that changes regularly, and keeps a steady height above the ground.
static size_t fly(const World *world, Box cells, CameraPose pose, uint32_t tick, Action *actions) {
    Box box = world_box(world);
    int goal = (int)(tick / TICKS_PER_GOAL);
    float x = 0.25f + 0.5f * hash_unit(7, goal, 0), z = 0.25f + 0.5f * hash_unit(7, goal, 1);
    vec3s offset = glms_vec3_mul(box_size(box), (vec3s){{x, 0, z}});
    vec3s to_goal = glms_vec3_sub(glms_vec3_add(box.min, offset), pose.eye);
    PoseAxes axes = pose_axes(pose);
    float turn = atan2f(to_goal.x * axes.right.x + to_goal.z * axes.right.z,
                        to_goal.x * axes.right.z - to_goal.z * axes.right.x);
    float pitch_error = asinf(glm_clamp(axes.forward.y, -1, 1)) - PITCH;
    actions[0] =
        (Action){ACTION_LOOK, .drag = {{0.006f * glm_clamp(turn, -1, 1), 0.02f * pitch_error}}};
    Hit below = raycast_cells(world, cells, (Ray){pose.eye, {{0, -1, 0}}});
    float height = below.type != TYPE_AIR ? below.distance : pose.eye.y - box.min.y;
    float speed = glm_clamp(hypotf(to_goal.x, to_goal.z) / 80, 0.15f, 1);
    float climb = glm_clamp((CRUISING_HEIGHT - height) / 25, -1, 1) - speed * axes.forward.y;
    actions[1] = (Action){ACTION_MOVE, .thrust = {{0, climb, speed}}};
    return 2;
}

size_t autopilot_choose_actions(const World *world, CameraPose pose, uint32_t tick,
                                Action *actions) {
    Box cells = world_cell_box(world);
    size_t count = fly(world, cells, pose, tick, actions);
    int use = (int)(tick / TICKS_PER_TOOL), phase = (int)(tick % TICKS_PER_TOOL),
        tool = use % TOOLS;
    if (box_is_empty(cells))
        return count;
    size_t type = hash_at(8, use, 0) % types_count(&world->flyweights.types);
    if (phase == 0 && type_fills_cells(world, type))
        actions[count++] = (Action){ACTION_SET_BRUSH, .type = (TypeId)type};
    // A tool that changes a single cell is dragged across the picture. Other tools are used once.
    vec2s point = {
        {hash_unit(8, use, 1) - 0.7f + 0.03f * (float)phase, 0.5f * hash_unit(8, use, 2) - 0.1f}};
    if (phase < (tools[tool].spacing > 0 ? 1 : TICKS_PER_DRAG))
        actions[count++] = (Action){ACTION_USE_TOOL, .tool = tool, .ray = pose_ray(pose, 1, point)};
    if (phase == TICKS_PER_DRAG)
        actions[count++] = (Action){.kind = ACTION_END_STEP};
    return count;
}
