// The quick check that a mode has to pass before it is timed: that from two views it draws what a
// plain mode draws. `verify` is the thorough one.
#pragma once

#include "draw/renderer.h"

enum { AUDIT_VIEWS = 2 };

typedef struct {
    const Mode *mode; // that drew the references; NULL if none fits
    Target target;
    View views[AUDIT_VIEWS];
    Picture references[AUDIT_VIEWS];
    bool empty; // the view that will be timed shows nothing
} Audit;

// `view` is one that will be timed, and `modes` are those to be checked. Clear the audit afterwards
// even if this fails.
bool audit_begin(Audit *audit, const Stage *stage, const Mode *const *modes, const View *view,
                 GError **error);
void audit_clear(Audit *audit);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Audit, audit_clear)

// Sets `wrong` to what is, which the caller frees, or to NULL.
bool audit_check(const Audit *audit, Renderer *renderer, char **wrong, GError **error);
