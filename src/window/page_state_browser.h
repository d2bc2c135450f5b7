// Describes the window to the web page, which keeps the address bar up to date and repeats the
// overlay as text for screen readers.
#pragma once

#include "window/app.h"

void page_state_send(const App *app);
