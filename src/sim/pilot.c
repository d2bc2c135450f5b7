#include "sim/pilot.h"

Pilot pilot_start(const World *world, CameraPose camera) {
    float across = glms_vec3_norm(box_size(world_box(world)));
    return (Pilot){.world = world, .before = camera, .now = camera, .speed = 2.5f * sqrtf(across)};
}

// A terrain has no inside or underside to see.
static CameraPose above_ground(const World *world, CameraPose camera) {
    static const float HEADROOM = 0.4f;
    if (!world->closed_below || camera.map_height > 0)
        return camera;
    float height = fmaxf(camera.eye.y, 1);
    for (int corner = 0; corner < 4; corner++) {
        vec3s toe = {{camera.eye.x + (corner & 1 ? HEADROOM : -HEADROOM), height - HEADROOM,
                      camera.eye.z + (corner & 2 ? HEADROOM : -HEADROOM)}};
        for (Cell cell = cell_holding(toe); world_get(world, cell) != TYPE_AIR; cell.y++)
            height = (float)cell.y + 1 + HEADROOM;
    }
    return pose_fly(camera, (vec3s){{0, height - camera.eye.y, 0}});
}

static CameraPose at_walker(const Pilot *pilot, CameraPose camera) {
    enum { SIGHT = 24 }; // so that, back in flight, an orbit is about something a little way off
    vec3s eye = {{pilot->walker.feet.x, pilot->walker.eye_y, pilot->walker.feet.z}};
    return (CameraPose){eye, glms_vec3_muladds(pose_axes(camera).forward, SIGHT, eye), 0};
}

// At once, as the mouse does. Motion carries on smoothly: the tick before moves along too.
static void place(Pilot *pilot, CameraPose camera) {
    camera = pilot->walking ? camera : above_ground(pilot->world, camera);
    vec3s moved = glms_vec3_sub(pilot->now.eye, pilot->before.eye);
    pilot->before = pilot->now = camera;
    pilot->before.eye = glms_vec3_sub(camera.eye, moved);
    pilot->before.target = glms_vec3_sub(camera.target, moved);
}

// It lands where it was looking.
static bool switch_walking(Pilot *pilot, GError **error) {
    const World *world = pilot->world;
    if (world->flat)
        return fail(error, BAD_INPUT, "A flat map cannot be walked on.");
    pilot->walking = !pilot->walking;
    if (!pilot->walking)
        return true;
    Ray sight = pose_ray(pilot->now, 1, glms_vec2_zero());
    Hit hit = raycast_cells(world, world_cell_box(world), sight);
    pilot->walker = walker_start(world, hit.type != TYPE_AIR ? box_centre(box_of_cell(hit.cell))
                                                             : pilot->now.target);
    vec3s right = pose_axes(pilot->now).right;
    pilot->before = pilot->now =
        at_walker(pilot, (CameraPose){.target = {{right.z, -0.1f, -right.x}}});
    return true;
}

bool pilot_do(Pilot *pilot, Action action, GError **error) {
    static CameraPose (*const drags[])(CameraPose, vec2s) = {
        [ACTION_ORBIT] = pose_orbit, [ACTION_LOOK] = pose_look, [ACTION_PAN] = pose_pan};
    if (action.kind == ACTION_WALK)
        return switch_walking(pilot, error);
    if (action.kind <= ACTION_PAN) {
        place(pilot, drags[pilot->walking ? ACTION_LOOK : action.kind](pilot->now, action.drag));
    } else if (action.kind == ACTION_ZOOM && !pilot->walking) {
        place(pilot, pose_zoom(pilot->now, action.factor));
    } else if (action.kind == ACTION_CAMERA) {
        pilot->walking = false;
        pilot->before = pilot->now = action.camera;
    } else if (action.kind == ACTION_STEER) {
        pilot->thrust = action.thrust;
    }
    return true;
}

void pilot_tick(Pilot *pilot) {
    vec3s thrust = pilot->thrust;
    pilot->before = pilot->now;
    if (pilot->walking) {
        vec3s right = pose_axes(pilot->now).right;
        vec3s way = {
            {right.x * thrust.x + right.z * thrust.z, 0, right.z * thrust.x - right.x * thrust.z}};
        float pace = fminf(fmaxf(fabsf(thrust.x), fabsf(thrust.z)), 2);
        walker_tick(&pilot->walker, pilot->world,
                    (Intent){glms_vec3_scale_as(way, pace), thrust.y > 0, thrust.y < 0});
        if (!glms_vec3_eqv(at_walker(pilot, pilot->now).eye, pilot->now.eye))
            pilot->now = at_walker(pilot, pilot->now);
    } else if (glms_vec3_norm2(thrust) > 0) {
        pilot->now = above_ground(
            pilot->world,
            pose_fly(pilot->now, glms_vec3_scale(thrust, pilot->speed / TICKS_PER_SECOND)));
    }
}
