// The window's dealings with files of the user's work: saves, the recording, and unsaved edits.
#pragma once

#include "sim/rescue.h"
#include "window/verbs.h"

// Starts zeroed.
typedef struct {
    Rescue rescue;
    Recorder *recorder; // for --record
    bool has_recorded;
    char *origin;    // the name of the world that is being edited
    char *save_path; // NULL until it has a .fly file of its own
    uint64_t save_stamp;
    GPtrArray *offers;      // earlier unsaved edits
    double retry_ms;        // when to try a failed write again
    double warned_until_ms; // leaving loses edits, and until then the user knows it
} Keeping;

// When a world has been taken over, and before it is let go.
bool keeping_begin(App *app, GError **error);
bool keeping_end(App *app, GError **error);

// Call after the events are delivered.
void keeping_update(App *app);

// If the edits could not be put anywhere, it refuses, unless it has just done so.
bool keeping_may_leave(App *app, GError **error);

bool keeping_save(App *app, GError **error);

typedef enum { ANSWER_LATER, ANSWER_RESTORE, ANSWER_DISCARD } Answer;

// The file that is on offer, or NULL.
const char *keeping_offer(const Keeping *keeping);
bool keeping_answer(App *app, Answer answer, GError **error);
