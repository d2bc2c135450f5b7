// The quick check that a mode has to pass before it is timed: that from two views it draws what a
// plain mode draws. `verify` is the thorough one.
#pragma once

#include "render/renderer.h"

enum { PICTURE_CHECK_CAMERAS = 2 };

typedef struct {
    const Mode *mode; // that drew the references; NULL if none fits
    World *world;
    Target target;
    Camera cameras[PICTURE_CHECK_CAMERAS];
    Picture references[PICTURE_CHECK_CAMERAS];
    bool empty; // the view that will be timed shows nothing
} PictureCheck;

// `view` is one that will be timed, and `modes` are those to be checked. Clear the audit afterwards
// even if this fails.
bool picture_check_begin(PictureCheck *picture_check, const RenderSetup *setup,
                         const Mode *const *modes, const Camera *camera, GError **error);
void picture_check_clear(PictureCheck *picture_check);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PictureCheck, picture_check_clear)

// Sets `wrong` to what is, which the caller frees, or to NULL.
bool picture_check_mode(const PictureCheck *picture_check, Renderer *renderer, char **wrong,
                        GError **error);
