// The history stores every edit, for undo and redo. A step is all the changes between two calls of
// history_end_step(), so one mouse drag is undone as a whole.
#pragma once

#include "sim/events.h"

typedef struct {
    Vector changes;
    Vector step_ends; // Items are size_t. Step i ends at index step_ends[i] of `changes`.
    size_t done;      // This many steps are applied. The later steps can be redone.
    bool in_step;
    size_t saved; // This is `done` at the last save, or SIZE_MAX if undo cannot reach that state.
} History;

History history_new(void);
void history_clear(History *history);

// Applies a change as part of the current step. Steps that could be redone are discarded.
bool history_apply(History *history, Events *events, World *world, Change *change, GError **error);
void history_end_step(History *history);

// Undoes or redoes one step. The changes that this makes are recorded at `tick`.
bool history_undo_or_redo(History *history, bool redo, Events *events, World *world, uint32_t tick,
                          GError **error);

// Returns whether the current step changed any cell that is within `reach` of `cell` on all axes.
bool history_step_changed_near(const History *history, Cell cell, int reach);
