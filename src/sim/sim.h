// The simulation, behind one small facade: actions go in, events come out. It advances in ticks of
// a fixed length however long frames take, and a frame is drawn between the last two.
#pragma once

#include "sim/action.h"
#include "sim/events.h"

typedef struct Sim Sim;

// With a `replay`, which the world must be at the start of, it plays that and takes no edits. What
// it is given must outlive it. NULL when memory runs out.
Sim *sim_new(World *world, Events *events, CameraPose camera, const Recording *replay,
             GError **error);
void sim_free(Sim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sim, sim_free)

// A refusal is a sentence for the user, and leaves all in order.
bool sim_do(Sim *sim, Action action, GError **error);

// Runs the ticks that `seconds` of real time pay for.
bool sim_advance(Sim *sim, double seconds, GError **error);

typedef struct {
    CameraPose camera; // to draw
    double seconds;
    uint32_t tick, last_tick; // the second, of a replay
    bool replaying, paused, autopilot;
    const char *stance; // NULL in flight
    TypeId brush;
    size_t undos, redos;
    bool unsaved;
} SimStatus;

SimStatus sim_status(const Sim *sim);

// Says whether the world, as it is now, is safe in a file of the user's.
void sim_set_saved(Sim *sim, bool saved);
