#include "sim/autopilot.h"

#include "base/hash.h"
#include "sim/sandbox.h"

enum { TICKS_A_LEG = 240, TICKS_A_JOB = 45, TICKS_A_DRAG = 16 };

static const float CRUISING_HEIGHT = 20, PITCH = -0.6f;

// Turns gently towards a spot that changes now and then, at a steady height over the ground.
static size_t roam(const World *world, Box cells, CameraPose camera, uint32_t tick,
                   Action *actions) {
    Box box = world_box(world);
    int leg = (int)(tick / TICKS_A_LEG);
    vec3s share = {{0.25f + 0.5f * hash_unit(7, leg, 0), 0, 0.25f + 0.5f * hash_unit(7, leg, 1)}};
    vec3s way =
        glms_vec3_sub(glms_vec3_add(box.min, glms_vec3_mul(box_size(box), share)), camera.eye);
    PoseAxes axes = pose_axes(camera);
    float turn = atan2f(way.x * axes.right.x + way.z * axes.right.z,
                        way.x * axes.right.z - way.z * axes.right.x);
    float dip = asinf(glm_clamp(axes.forward.y, -1, 1)) - PITCH;
    actions[0] = (Action){ACTION_LOOK, .drag = {{0.006f * glm_clamp(turn, -1, 1), 0.02f * dip}}};
    Hit below = raycast_cells(world, cells, (Ray){camera.eye, {{0, -1, 0}}});
    float height = below.type != TYPE_AIR ? below.distance : camera.eye.y - box.min.y;
    float pace = glm_clamp(hypotf(way.x, way.z) / 80, 0.15f, 1);
    float climb = glm_clamp((CRUISING_HEIGHT - height) / 25, -1, 1) - pace * axes.forward.y;
    actions[1] = (Action){ACTION_STEER, .thrust = {{0, climb, pace}}};
    return 2;
}

size_t autopilot_think(const World *world, CameraPose camera, uint32_t tick, Action *actions) {
    Box cells = world_cell_box(world);
    size_t count = roam(world, cells, camera, tick, actions);
    int job = (int)(tick / TICKS_A_JOB), phase = (int)(tick % TICKS_A_JOB), tool = job % TOOLS;
    if (box_is_empty(cells))
        return count;
    size_t type = hash_at(8, job, 0) % types_count(&world->flyweights.types);
    if (phase == 0 && type_fills_cells(world, type))
        actions[count++] = (Action){ACTION_BRUSH, .type = (TypeId)type};
    // Tools that work on one cell are dragged across the view.
    vec2s point = {
        {hash_unit(8, job, 1) - 0.7f + 0.03f * (float)phase, 0.5f * hash_unit(8, job, 2) - 0.1f}};
    if (phase < (tools[tool].spacing > 0 ? 1 : TICKS_A_DRAG))
        actions[count++] =
            (Action){ACTION_USE_TOOL, .tool = tool, .ray = pose_ray(camera, 1, point)};
    if (phase == TICKS_A_DRAG)
        actions[count++] = (Action){.kind = ACTION_RELEASE};
    return count;
}
