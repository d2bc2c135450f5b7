// Keeps unsaved edits safe from a quit, a crash or a kill. At the first edit, the world goes into a
// recording in the user's state folder, and each later change is added. A save removes that file.
#pragma once

#include "sim/recorder.h"

// An autosave starts zeroed.
typedef struct {
    Recorder *recorder;
    char *path;
    char *replaces; // the earlier autosave file that this world was restored from, or NULL
} Autosave;

// Call this after the events are delivered. Returns false if `unsaved` edits could not be written.
bool autosave_update(Autosave *autosave, const LoadedWorld *loaded, Events *events,
                     const char *origin, bool unsaved, uint32_t tick, GError **error);

// If there are `unsaved` edits, the file stays, so that a later start can find it.
void autosave_end(Autosave *autosave, bool unsaved);

// The autosave files that no window is using, newest first. The caller frees the array.
GPtrArray *autosave_list(void);

// Moves a file out of that list and returns its new path, where it stays until the next discard.
// The caller frees the path. Returns NULL on failure.
char *autosave_discard(const char *path, GError **error);
