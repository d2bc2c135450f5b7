// The window's state, and the things that can be done to it. explorer.c draws its frames,
// loading.c changes its world and modes, and controls.c binds those to keys.
#pragma once

#include "app/opening.h"
#include "app/session.h"
#include "app/toggle.h"
#include "hud/hud.h"
#include "measure/live.h"
#include "sim/sim.h"

typedef struct {
    const Options *options;
    Session session;    // has no world until the first has opened
    WorldSource source; // of that world; its name is owned
    Opening *opening;   // the next world, or NULL
    Watch watch;
    Toggle toggle;
    Sim sim;
    Hud *hud;
    Pacer pacer;
    LiveLog log;
    double empty_ms;       // how long this window takes over a frame with nothing in it
    double frame_start_ms; // NAN when the frame in hand should not be timed
    double drawing_ms;     // how long the last frame took to draw and show
    bool vsync, show_help, hide_overlay, closing;
    char notice[1024];
    double notice_left_ms; // it runs down only while the notice shows
    char title[256];
} Explorer;

// Draws and shows a frame of one side, or of the sky if that side has no renderer.
bool explorer_show(Explorer *explorer, Side side, FrameCost *cost, GError **error);

// Shows a line of text for a few seconds, and prints it on stderr.
void explorer_notice(Explorer *explorer, const char *text);

// Puts the camera where `--camera` starts it.
void explorer_home(Explorer *explorer);

// Starts to open a world. If that fails, the present one stays as it is.
void explorer_open(Explorer *explorer, WorldSource source);

// Switches to a mode, or to the next that fits. On failure, nothing changes.
bool explorer_pick(Explorer *explorer, const Mode *mode, GError **error);

// Does a frame's share of any loading. False only if there is nothing left to show.
bool explorer_load_some(Explorer *explorer, GError **error);

// What is being loaded, for a progress bar. False if nothing is.
bool explorer_is_busy(const Explorer *explorer, char *text, size_t room, float *progress);

void explorer_unload(Explorer *explorer);

// Acts on keys and mouse. Returns the thrust for sim_advance.
vec3s controls_apply(Explorer *explorer, const Input *input);

// The lines of F1's list.
void controls_help(Canvas *canvas);
