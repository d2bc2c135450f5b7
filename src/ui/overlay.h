// Lays out the window's overlay from plain numbers.
#pragma once

#include "ui/widgets.h"

// The two sides of the toggle.
typedef enum { SIDE_MANY, SIDE_ONE, SIDES } Side;

// What it took to show the last change to the world. All 0 until there is one.
typedef struct {
    size_t cells, chunks, materials, objects;
    uint64_t bytes;
    double ms;
} EditFigures;

typedef struct {
    const char *mode; // NULL if no mode of this side fits in memory
    const char *summary;
    uint64_t draw_calls, objects, triangles, cpu_bytes, gpu_bytes;
    double frame_ms, submit_ms; // for the idle side, as last seen; 0 until it has been
    bool stale;                 // the view has changed since
    EditFigures edit;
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
    const char *doing; // words for what is switched on
    bool altered;      // by a view, so the times are not the mode's own
    bool partial;      // only some of the frame is drawn, so its times mean nothing
    bool brief;        // there is no room for the table
    bool software;
} Readout;

// Pixels a point, for a screen that asks for `wanted`: more on a huge one, less if it must fit.
float overlay_scale(int width, int height, float wanted);

enum { OVERLAY_RIGHT = 352, CARD_WIDTH = 300 };

// Both sides in a table, at the top left. It leaves parts out rather than pass `floor`.
void overlay_figures(Ui *ui, const Readout *readout, float floor);

// One side alone, against the other, at the top. Returns where it is.
Rect overlay_card(Ui *ui, const SideFigures *sides, Side side, Side active, float left);
