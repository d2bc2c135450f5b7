// A log of the frames that the user sees, written in the same files as a benchmark's.
#pragma once

#include "timing/round.h"
#include "window/verbs.h"

typedef struct Logbook Logbook;

// Starts one, or writes and ends the one that is open.
bool logbook_switch(App *app, GError **error);

// Does nothing unless one is open. A run of frames of one mode is a round.
void logbook_add(App *app, const Renderer *renderer, FrameRecord frame);
