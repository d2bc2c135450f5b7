// Lays out the figures that the window shows over the world. It reads only plain numbers.
#pragma once

#include "ui/widgets.h"

// The two sides of the toggle: a mode with many draw calls, and a mode with a single draw call.
typedef enum { SIDE_MANY, SIDE_ONE, SIDES } Side;

// The work that a mode did to show the last edit. Every field is 0 before the first edit.
typedef struct {
    size_t cells, chunks, materials, objects;
    uint64_t bytes;
    double ms;
} EditFigures;

typedef struct {
    const char *mode; // NULL if no mode of this side fits in memory
    const char *summary;
    uint64_t draw_calls, objects, triangles, cpu_bytes, gpu_bytes;
    double frame_ms, submit_ms; // the last times that were measured, or 0
    bool stale;                 // the picture has changed since the times were measured
    EditFigures edit;
    size_t cells_waiting; // changed cells that the mode has not shown yet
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
    Rate rate;             // if the frame rate is limited, the submit time is shown first
    const char *world, *renderer;
    const char *activities; // words such as "recording"
    bool altered;           // a debug view is on, and it changes the times
    bool partial;           // only a part of the frame is drawn, so there are no times
    bool brief;             // there is no room for the table
    bool software;
} Readout;

// Returns the pixels per point for a window whose display asks for `wanted`. The result is larger
// for a very large window, and smaller if the panels would not fit otherwise.
float overlay_scale(int width, int height, float wanted);

enum {
    OVERLAY_RIGHT = 352,
    BRIEF_BOTTOM = 116,
    CARD_WIDTH = 300,
    TALLEST_CARD = 184,
    WIDE_WIDTH = 790
};

// On a narrow screen, such as an upright phone, panels are above each other and not side by side.
static inline bool overlay_is_narrow(float width, float height) {
    return width < WIDE_WIDTH && width < height;
}

// Shows both sides in a table at the top left. Parts that do not fit in `ui->room` are left out.
void overlay_figures(Ui *ui, const Readout *readout);

// Shows one side on a card, with ratios to the other side. Returns the card's box.
Rect overlay_card(Ui *ui, const SideFigures *sides, Side side, Side active, vec2s corner);
