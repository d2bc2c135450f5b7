// After interrupt_catch(), the first Ctrl-C only asks the program to stop, so the program can save
// its finished work. A second Ctrl-C ends the program at once.
#pragma once

#include <stdbool.h>

void interrupt_catch(void);
bool interrupt_requested(void);

// If a signal was caught, raises the signal again, so that a calling shell script also stops.
void interrupt_reraise(void);
