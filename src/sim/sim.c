#include "sim/sim.h"

// After a stall, the rest of the lost time is dropped rather than chased.
static const double LONGEST_FRAME_SECONDS = 0.5;

Sim sim_start(Camera camera, const World *world) {
    float across = glms_vec3_norm(box_size(world_box(world)));
    return (Sim){.world = world, .before = camera, .now = camera, .speed = 2.5f * sqrtf(across)};
}

// A terrain has no inside or underside to see.
static Camera above_ground(const World *world, Camera camera) {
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
    return camera_fly(camera, (vec3s){{0, height - camera.eye.y, 0}});
}

void sim_advance(Sim *sim, double seconds, vec3s thrust) {
    sim->part_tick += fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_A_SECOND;
    while (sim->part_tick >= 1) {
        sim->before = sim->now;
        if (glms_vec3_norm2(thrust) > 0)
            sim->now = above_ground(
                sim->world,
                camera_fly(sim->now, glms_vec3_scale(thrust, sim->speed / TICKS_A_SECOND)));
        sim->ticks++;
        sim->part_tick--;
    }
}

void sim_place(Sim *sim, Camera camera) {
    camera = above_ground(sim->world, camera);
    // Flight carries on smoothly: the tick before moves along too.
    vec3s flown = glms_vec3_sub(sim->now.eye, sim->before.eye);
    sim->before = sim->now = camera;
    sim->before.eye = glms_vec3_sub(camera.eye, flown);
    sim->before.target = glms_vec3_sub(camera.target, flown);
}

Camera sim_camera(const Sim *sim) {
    return camera_between(sim->before, sim->now, (float)sim->part_tick);
}

double sim_seconds(const Sim *sim) {
    return ((double)sim->ticks + sim->part_tick) / TICKS_A_SECOND;
}
