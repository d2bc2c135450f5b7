// What the program can ask of the web page around it. Only the browser build has these functions,
// and web/imports.js defines them.
//
// A page has one thread, and the browser does nothing else while the program runs. So some of these
// functions pause the program: Emscripten's Asyncify saves the C stack and returns to the browser,
// and later it restores the stack. The rest of the program is the same as on a desktop.
#pragma once

#include <stdbool.h>

// These three pause the program. The first pauses only if the browser has had no turn for a while.
void page_give_turn(void);
void page_wait_for_display(void); // it does not return while the tab is hidden
void page_wait_for_fence(void);   // waits until the GPU has drawn everything

// Shows a progress bar. A `label` of NULL hides the bar.
void page_show_progress(const char *label, double fraction);

// Returns the next input event as JSON, or NULL if there is none. The caller frees the text.
char *page_next_event(void);

// Gives the canvas the size that it has on the screen, and stores that size in pixels. Returns the
// pixels per point.
float page_fit_canvas(int *width, int *height);

void page_set_title(const char *title);

// Gives the page the window's state as JSON, for the address bar and for screen readers.
void page_show_state(const char *json);

// Moves the keyboard's focus from the canvas to the rest of the page.
void page_leave_canvas(void);

// Locks an open file until it is closed. Returns false if the file is already locked.
bool page_lock_file(int file);

// Tells the page that the program has ended.
void page_exit(int status);
