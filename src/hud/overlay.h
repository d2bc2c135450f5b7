// Lays out the window's overlay from plain numbers.
#pragma once

#include "hud/canvas.h"

// The two sides of the toggle.
typedef enum { SIDE_MANY, SIDE_ONE, SIDES } Side;

typedef struct {
    const char *mode; // NULL if no mode of this side fits in memory
    const char *summary;
    uint64_t draw_calls, objects, triangles, cpu_bytes, gpu_bytes;
    double frame_ms, submit_ms; // for the idle side, as last seen; 0 until it has been
    bool stale;                 // the view has changed since
} SideFigures;

typedef struct {
    float frame_ms, submit_ms;
    Side side;
} GraphBar;

enum { GRAPH_BARS = 104 };

typedef enum { RATE_FREE, RATE_VSYNC, RATE_CAPPED } Rate;

typedef struct {
    const SideFigures *sides; // [SIDES]
    Side active;
    const GraphBar *graph; // [GRAPH_BARS], oldest first
    Rate rate;             // unless it is free, submit time leads
    const char *world, *renderer;
    bool software;
} Readout;

typedef struct {
    const char *keys, *action;
} HelpLine;

// Pixels a point, for a screen that asks for `wanted`: more on a huge one, less if it must fit.
float overlay_scale(int width, int height, float wanted);

void overlay_figures(Canvas *canvas, const Readout *readout);
void overlay_help(Canvas *canvas, const HelpLine *lines, size_t count);

// With a bar under the text, unless `progress` is negative.
void overlay_notice(Canvas *canvas, const char *text, float progress);
