// What each command that draws starts with: a world, a GL context and somewhere to draw.
#pragma once

#include "app/options.h"
#include "draw/renderer.h"
#include "platform/headless.h"
#include "platform/window.h"

// It points into itself, so it stays where it was opened.
typedef struct {
    Headless *headless; // one of these two
    Window *window;
    Driver driver;
    Target target;
    Stage stage; // the session owns its world
} Session;

// Close it afterwards even if this fails.
bool session_open(Session *session, const Options *options, bool in_window, GError **error);
void session_close(Session *session);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_close)

// Opens a world, and tells stderr what was left out of it. NULL on failure.
World *session_load_world(const WorldSource *source, GError **error);
