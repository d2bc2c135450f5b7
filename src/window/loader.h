// Loads a document on a thread of its own, so that the window can keep drawing.
#pragma once

#include "window/document.h"

// A loader starts zeroed.
typedef struct {
    Document *loading; // NULL if the loader is idle
    Document *next;    // a newer request, which starts when `loading` has been cancelled
    Progress progress;
    atomic_bool done;
    GError *error;
} Loader;

// Starts a load. An earlier load is cancelled, but this function does not wait for it to stop.
void loader_start(Loader *loader, WorldSource source);

// Returns the document when it is ready, and the caller then owns it. Returns NULL until then, and
// also sets the error if the load has failed. The function never waits.
Document *loader_poll(Loader *loader, GError **error);

// Cancels the load and waits for the thread to stop.
void loader_clear(Loader *loader);
