// The window's state, and the things that can be done to it. explorer.c draws its frames,
// loading.c changes its world and modes, and controls.c binds those to keys.
#pragma once

#include "app/session.h"
#include "app/toggle.h"
#include "hud/hud.h"
#include "measure/live.h"
#include "sim/sim.h"

typedef struct {
    const Options *options;
    Session session;
    char *world_name;
    Toggle toggle;
    Sim sim;
    Hud *hud;
    Pacer pacer;
    LiveLog log;
    double empty_ms;       // how long this window takes over a frame with nothing in it
    double frame_start_ms; // NAN when the frame in hand should not be timed
    bool vsync, show_help, hide_overlay, closing;
    char notice[512];
    double notice_until_ms;
    char title[256];
} Explorer;

// Draws and shows a frame of one side. With `busy`, that text stands in for the overlay; and with
// no renderer on that side, the sky stands in for the world.
bool explorer_show(Explorer *explorer, Side side, const char *busy, FrameCost *cost,
                   GError **error);

// Shows a line of text for a few seconds.
void explorer_notice(Explorer *explorer, const char *text);

// Puts the camera where `--camera` starts it.
void explorer_home(Explorer *explorer);

// Loads both sides of the toggle for the session's world.
bool explorer_load(Explorer *explorer, GError **error);

// These leave everything as it was when they fail.
bool explorer_pick(Explorer *explorer, const Mode *mode, GError **error);
bool explorer_open(Explorer *explorer, const char *world_name, GError **error);

// Acts on keys and mouse. Returns the thrust for sim_advance.
vec3s controls_apply(Explorer *explorer, const Input *input);

// The lines of F1's list.
void controls_help(Canvas *canvas);
