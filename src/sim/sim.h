// The simulation. It advances in ticks of a fixed length however long frames take, and a frame is
// drawn part of the way between the last two ticks.
#pragma once

#include "sim/camera.h"

typedef struct {
    const World *world;
    Camera before, now;
    float speed; // of flight, in cells a second
    uint64_t ticks;
    double part_tick; // real time not yet simulated, from 0 up to 1
} Sim;

// The world must outlive it. Over a terrain, the camera is kept out of the ground.
Sim sim_start(Camera camera, const World *world);

// Runs the ticks that `seconds` of real time pay for. `thrust` is a step for camera_fly, as a
// multiple of the speed.
void sim_advance(Sim *sim, double seconds, vec3s thrust);

// Puts the camera somewhere at once, as the mouse does.
void sim_place(Sim *sim, Camera camera);

// The state to draw.
Camera sim_camera(const Sim *sim);
double sim_seconds(const Sim *sim);
