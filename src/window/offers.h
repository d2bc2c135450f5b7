// Unsaved edits that the window offers to restore. A document that the user leaves with unsaved
// edits stays in memory, so it comes back with its undo history and its save file. Edits from
// earlier runs come back from their autosave files.
#pragma once

#include "window/document.h"

typedef struct {
    GQueue documents; // newest first
    GPtrArray *files; // newest first
    bool postponed;   // the user answered "Later"
} Offers;

// Looks for autosave files again. Call this whenever a world has been opened.
void offers_refresh(Offers *offers);

// The name of the newest offer, or NULL if there is none. The caller frees it.
char *offers_name(const Offers *offers);

// Discards the newest offer. Returns the path where its edits are kept for now, or NULL on failure.
// The caller frees the path.
char *offers_discard(Offers *offers, GError **error);

void offers_clear(Offers *offers);
