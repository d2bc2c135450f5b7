// Undo and redo, back to the start. A step is every change between two calls of history_end_step,
// so a whole drag is one.
#pragma once

#include "sim/events.h"

typedef struct {
    Vector changes;
    Vector step_ends; // size_t, in `changes`
    size_t done;      // steps; those after are there to redo
    bool in_step;
    size_t saved; // `done` as it was at the last save, or SIZE_MAX if there is no way back there
} History;

History history_new(void);
void history_clear(History *history);

// Applies a change as part of the present step. Whatever could be redone is forgotten.
bool history_apply(History *history, Events *events, World *world, Change *change, GError **error);
void history_end_step(History *history);

// Undoes a step, or with `forwards` redoes one, as changes at this tick.
bool history_travel(History *history, bool forwards, Events *events, World *world, uint32_t tick,
                    GError **error);

// Whether the present step has changed a cell within `reach` of this one, on every axis.
bool history_step_came_near(const History *history, Cell cell, int reach);
