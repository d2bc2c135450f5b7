// This is the only interface to the simulation (the Facade pattern): actions go in, and events come
// out. Time advances in ticks of a fixed length, however long a frame takes. A frame shows a moment
// between the last two ticks. A Sim owns the camera controller, the undo history and the debris.
#pragma once

#include "sim/action.h"
#include "sim/events.h"

typedef struct Sim Sim;

// If `replay` is not NULL, the simulation plays it and refuses edits; `world` must be in its
// starting state. The arguments must live as long as the Sim. Returns NULL if memory runs out.
Sim *sim_new(World *world, Events *events, CameraPose pose, const Recording *replay,
             GError **error);
void sim_free(Sim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sim, sim_free)

// Performs an action. If the action is refused, the error is a sentence to show to the user.
bool sim_do(Sim *sim, Action action, GError **error);

// Adds `seconds` of real time, and runs all the ticks that are now due.
bool sim_advance(Sim *sim, double seconds, GError **error);

typedef struct {
    CameraPose camera; // This is the pose to draw.
    double seconds;
    uint32_t tick, last_tick; // last_tick is the end of the replay.
    bool replaying, paused, autopilot;
    const char *stance; // This is the name of the walking state, or NULL when flying.
    TypeId brush;
    size_t undos, redos;
    bool unsaved;
} SimStatus;

SimStatus sim_status(const Sim *sim);

// Tells the simulation whether the user has saved the world in its current state.
void sim_set_saved(Sim *sim, bool saved);
