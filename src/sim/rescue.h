// Keeps unsaved edits safe from a quit, a crash or a kill. From the first, the world and every
// change to it go to a recording in the user's state folder, which a save then removes.
#pragma once

#include "sim/recorder.h"

// Starts zeroed.
typedef struct {
    Recorder *recorder;
    char *path;
    char *replaces; // an earlier one that this world was restored from
} Rescue;

// Call after the events are delivered. False if there are `unsaved` edits and they are not safe.
bool rescue_update(Rescue *rescue, const World *world, Events *events, const char *origin,
                   bool unsaved, uint32_t tick, GError **error);

// Leaves the file for a later start to find, if there are `unsaved` edits.
void rescue_end(Rescue *rescue, bool unsaved);

// The files that earlier sessions left, newest first. The caller frees the array.
GPtrArray *rescue_list(void);

// Takes one off that list. It is kept until the next is discarded, at the path that is returned.
char *rescue_discard(const char *path, GError **error);
