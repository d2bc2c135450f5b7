// An offer is a set of unsaved edits that the user can restore. If the user leaves a document with
// unsaved edits, the document stays in memory, so it keeps its undo history and its save file.
// Edits from earlier runs of the program are restored from their autosave files.
#pragma once

#include "window/document.h"

typedef struct {
    GQueue documents; // newest first
    GPtrArray *files; // newest first
    bool postponed;   // the user answered "Later"
} Offers;

// Looks for autosave files again. Call this whenever a world has been opened.
void offers_refresh(Offers *offers);

// Returns the name of the newest offer, or NULL if there is no offer. The caller frees the name.
char *offers_name(const Offers *offers);

// Discards the newest offer. Returns the path where its edits are kept for now, or NULL on failure.
// The caller frees the path.
char *offers_discard(Offers *offers, GError **error);

void offers_clear(Offers *offers);
