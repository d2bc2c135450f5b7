// The desktop's loop around app_frame. All waiting happens here, between frames.
#pragma once

#include "session/options.h"

// Opens the window, and returns when the user has closed it.
bool desktop_run(const Options *options, GError **error);
