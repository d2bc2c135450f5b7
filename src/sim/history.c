#include "sim/history.h"

History history_new(void) {
    return (History){.changes = VECTOR_OF(Change, NULL), .step_ends = VECTOR_OF(size_t, NULL)};
}

void history_clear(History *history) {
    vector_free(&history->changes);
    vector_free(&history->step_ends);
}

static size_t end_of(const History *history, size_t steps) {
    return steps > 0 ? VECTOR_AT(&history->step_ends, size_t, steps - 1) : 0;
}

bool history_apply(History *history, Events *events, World *world, Change *change, GError **error) {
    // Memory is reserved first, so that every change that is made can also be undone.
    if (!check_memory(vector_reserve(&history->changes, history->changes.count + 1) &&
                          vector_reserve(&history->step_ends, history->done + 1),
                      error) ||
        !events_apply(events, world, change, error))
        return false;
    if (change->before == change->after)
        return true;
    if (!history->in_step) {
        history->saved = history->saved > history->done ? SIZE_MAX : history->saved;
        history->changes.count = end_of(history, history->done);
        history->step_ends.count = ++history->done;
        history->in_step = true;
    }
    VECTOR_AT(&history->changes, Change, history->changes.count++) = *change;
    VECTOR_AT(&history->step_ends, size_t, history->done - 1) = history->changes.count;
    return true;
}

void history_end_step(History *history) {
    history->in_step = false;
}

bool history_undo_or_redo(History *history, bool redo, Events *events, World *world, uint32_t tick,
                          GError **error) {
    history_end_step(history);
    if (history->done == (redo ? history->step_ends.count : 0))
        return fail(error, BAD_INPUT, "There is nothing to %s.", redo ? "redo" : "undo");
    size_t step = history->done - !redo;
    size_t first = end_of(history, step), count = end_of(history, step + 1) - first;
    for (size_t i = 0; i < count; i++) {
        Change change = VECTOR_AT(&history->changes, Change, first + (redo ? i : count - 1 - i));
        change = redo ? change : change_inverse(change);
        change.tick = tick;
        if (!events_apply(events, world, &change, error))
            return false;
    }
    history->done = step + redo;
    return true;
}

bool history_step_changed_near(const History *history, Cell cell, int reach) {
    for (size_t i = history->in_step ? end_of(history, history->done - 1) : SIZE_MAX;
         i < history->changes.count; i++) {
        Cell offset = cell_step(VECTOR_AT(&history->changes, Change, i).cell, cell, -1);
        if (MAX(ABS(offset.x), MAX(ABS(offset.y), ABS(offset.z))) <= reach)
            return true;
    }
    return false;
}
