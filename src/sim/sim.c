#include "sim/sim.h"

// After a stall, the rest of the lost time is dropped rather than chased.
static const double LONGEST_FRAME_SECONDS = 0.5;

Sim sim_start(Camera camera, const World *world) {
    float across = glms_vec3_norm(box_size(world_box(world)));
    return (Sim){.before = camera, .now = camera, .speed = 2.5f * sqrtf(across)};
}

void sim_advance(Sim *sim, double seconds, vec3s thrust) {
    sim->part_tick += fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_A_SECOND;
    while (sim->part_tick >= 1) {
        sim->before = sim->now;
        sim->now = camera_fly(sim->now, glms_vec3_scale(thrust, sim->speed / TICKS_A_SECOND));
        sim->ticks++;
        sim->part_tick--;
    }
}

void sim_place(Sim *sim, Camera camera) {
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
